<!-- @component A seat's tricks, as a pile of cards that grows, with their number on top. -->
<script lang="ts">
  import { table } from "../text/table";

  let { taken }: { taken: number } = $props();

  /** More cards than this would not make the pile look any thicker. */
  const THICKEST = 3;
</script>

<span class="pile" role="img" aria-label={table.seat.tricks(taken)} data-tricks>
  {#each { length: Math.min(taken, THICKEST) - 1 }, under (under)}
    <i style:rotate="{under ? 14 : -13}deg"></i>
  {/each}
  {#key taken}<b>{taken}</b>{/key}
</span>

<style>
  .pile {
    display: grid;
    flex: none;
    margin-inline: 0.1em;
  }
  i,
  b {
    grid-area: 1 / 1;
    min-width: 1.2em;
    height: 1.55em;
    border: 1px solid var(--paper);
    border-radius: 0.2em;
    background: var(--back);
    box-shadow: 0 1px 2px #00000066;
  }
  b {
    position: relative;
    display: grid;
    place-items: center;
    padding-inline: 0.05em;
    color: #fff;
    letter-spacing: -0.04em;
    line-height: 1;
    animation: land calc(0.3s * var(--pace)) var(--ease);
  }
  @keyframes land {
    from {
      scale: 1.5;
    }
  }
</style>
