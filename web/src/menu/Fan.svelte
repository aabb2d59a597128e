<!-- @component The cards that stand for a game, as large as its box allows. Give it a box with a height. -->
<script lang="ts">
  import Card from "../cards/Card.svelte";

  /** `held` cards are larger, and in a low box they rise from its foot as they would from a hand. */
  let { cards, held = false }: { cards: string[]; held?: boolean } = $props();
</script>

<div class={["fan", { held }]} aria-hidden="true">
  {#each cards as card, place (card)}
    <div style:--side={place - (cards.length - 1) / 2}><Card {card} /></div>
  {/each}
</div>

<style>
  .fan {
    position: relative;
    container-type: size;
    pointer-events: none;
  }
  .fan div {
    position: absolute;
    inset: calc(50% - 3.6em) auto auto calc(50% - 2.5em);
    font-size: min(12.6cqh, 8.6cqw, 0.82em);
    transform-origin: 50% 150%;
    rotate: calc(var(--side) * var(--spread, 15deg));
    filter: drop-shadow(0 0.2em 0.3em #00000059);
    transition: rotate 0.35s var(--ease);
    animation: open 0.7s var(--ease);
  }
  .held {
    overflow: clip;
  }
  .held div {
    top: max(0.5em, 100% - 5.3em);
    font-size: min(23cqh, 8.2cqw);
  }
  @container (aspect-ratio < 1.36) {
    .held div {
      top: calc(50% - 4em);
    }
  }
  @keyframes open {
    from {
      rotate: 0deg;
    }
  }
</style>
