<!-- @component A side's portraits and names, on one line unless it is `stacked`. -->
<script lang="ts">
  import Avatar from "../Avatar.svelte";
  import type { Side } from "../sides";

  let { side, stacked = false }: { side: Side; stacked?: boolean } = $props();
</script>

<div class={["side", { stacked }]}>
  <div class="faces">
    {#each side.members as { seat, name, bot } (seat)}<Avatar {name} bot={bot !== null} />{/each}
  </div>
  {#if side.names}
    <span>
      {#each side.names as name, member (member)}<bdi>{name}</bdi>{/each}
    </span>
  {:else}
    <bdi>{side.name}</bdi>
  {/if}
</div>

<style>
  .side,
  .faces {
    display: flex;
    align-items: center;
    min-width: 0;
  }
  .side {
    gap: 0.15em 0.45em;
  }
  .faces {
    flex: none;
    font-size: min(0.64em, var(--row, 3em) / 3.4);
  }
  .stacked {
    flex-direction: column;
  }
  .faces > :global(* + *) {
    margin-left: -0.7em;
    box-shadow: 0 0 0 2px var(--surface);
  }
  span {
    display: grid;
    max-width: 100%;
    font-size: 16px;
    line-height: 1.15;
    text-align: left;
  }
  .stacked span {
    text-align: center;
  }
  bdi {
    max-width: 100%;
    overflow: hidden;
    font-weight: 600;
    text-overflow: ellipsis;
    white-space: nowrap;
  }
</style>
