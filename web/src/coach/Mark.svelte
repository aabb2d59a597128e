<!-- @component A verdict as a small round sign, marked as in chess. It is 2em across. -->
<script lang="ts">
  import Check from "@lucide/svelte/icons/check";
  import Equal from "@lucide/svelte/icons/equal-approximately";
  import type { Grade } from "./verdicts";

  let { verdict }: { verdict: Grade } = $props();
</script>

<span class={["sign", verdict]} aria-hidden="true">
  {#if verdict === "best"}
    <Check size="1.2em" strokeWidth={3.5} />
  {:else if verdict === "close"}
    <Equal size="1.2em" strokeWidth={3} />
  {:else}
    {{ doubtful: "?!", mistake: "?", blunder: "??" }[verdict]}
  {/if}
</span>

<style>
  span {
    display: grid;
    flex: none;
    place-items: center;
    width: 2em;
    height: 2em;
    border-radius: 50%;
    background: var(--good);
    color: var(--surface);
    font-weight: 800;
    line-height: 1;
  }
  .close,
  .doubtful {
    background: var(--muted);
  }
  .mistake {
    background: var(--series-1);
  }
  .blunder {
    background: var(--bad);
  }
</style>
