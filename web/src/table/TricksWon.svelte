<!-- @component A seat's tricks, as a pile of cards that grows, with their number on top. -->
<script lang="ts">
  import { t } from "../words/words.svelte";

  let { taken }: { taken: number } = $props();

  /** More cards than this would not make the pile look any thicker. */
  const THICKEST = 4;
</script>

<span class="pile" role="img" aria-label={t("felt-seat-tricks", { taken })} data-tricks>
  {#each { length: Math.min(taken, THICKEST) - 1 }, under (under)}
    <i></i>
  {/each}
  {#key taken}<b>{taken}</b>{/key}
</span>

<style>
  .pile {
    display: flex;
    flex: none;
  }
  i,
  b {
    height: 1.45em;
    border: 1px solid var(--paper);
    border-radius: 0.2em;
    background: var(--back);
  }
  i {
    width: 0.6em;
    margin-right: -0.42em;
  }
  b {
    position: relative;
    display: grid;
    place-items: center;
    min-width: 1.1em;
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
