<!-- @component A side's portraits and names, on one line. -->
<script lang="ts">
  import Avatar from "../Avatar.svelte";
  import type { Side } from "../sides";

  let { side }: { side: Side } = $props();
</script>

<div class="side">
  <div class="faces">
    {#each side.members as { seat, name, bot } (seat)}<Avatar {name} bot={bot !== null} />{/each}
  </div>
  <bdi>{side.name}</bdi>
</div>

<style>
  .side,
  .faces {
    display: flex;
    align-items: center;
    min-width: 0;
  }
  .faces {
    flex: none;
    margin-right: 1.15em;
    font-size: 0.62em;
  }
  .faces > :global(*) {
    margin-right: -0.7em;
    box-shadow: 0 0 0 2px var(--surface);
  }
  bdi {
    overflow: hidden;
    font-weight: 650;
    text-overflow: ellipsis;
    white-space: nowrap;
  }
</style>
