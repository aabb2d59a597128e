<!-- @component A bid or call as it is written: 7♥, 6NT, Misère. -->
<script lang="ts">
  import Suit from "../cards/Suit.svelte";
  import { table } from "../text/table";

  /** `brief` shortens "Open misère" for a narrow place. */
  let { action, brief = false }: { action: string; brief?: boolean } = $props();

  const [, tricks, suit] = $derived(/^(\d+)(\D+)$/.exec(action) ?? []);
</script>

<span role="img" aria-label={table.call(action)}>
  {#if suit === "NT"}
    {tricks}<small>{table.noTrumpsMark}</small>
  {:else if suit}
    {tricks}<Suit {suit} />
  {:else}
    {brief && action === "open-misere" ? table.openMisereMark : table.call(action)}
  {/if}
</span>

<style>
  span {
    display: inline-flex;
    align-items: baseline;
    gap: 0.1em;
    white-space: nowrap;
  }
  span :global(svg) {
    align-self: center;
  }
  small {
    font-size: 0.8em;
  }
</style>
