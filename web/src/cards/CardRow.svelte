<!-- @component Cards side by side, overlapping as much as the width asks. Size it with the font. -->
<script lang="ts">
  import Card from "./Card.svelte";

  interface Props {
    cards: readonly (string | null)[];
    /** Cards to raise and ring in gold. */
    marked?: readonly string[];
    /** Cards to shade, such as those that cannot be played. */
    dimmed?: readonly string[];
    /** The most that one card stands from the next, in ems. A card is 5 wide. */
    step?: number;
  }

  let { cards, marked = [], dimmed = [], step = 2.2 }: Props = $props();
</script>

<div class={["row", { raised: marked.length > 0 }]} style:--step="{step}em">
  {#each cards as card, place (card ?? place)}
    <div class={{ marked: card && marked.includes(card) }}>
      <Card {card} dimmed={!!card && dimmed.includes(card)} />
    </div>
  {/each}
</div>

<style>
  .row {
    display: flex;
    justify-content: center;
    min-width: 0;
  }
  .raised {
    padding-top: 0.9em;
  }
  .row > div {
    flex: 0 1 var(--step);
    width: var(--step);
    min-width: 0;
  }
  .row > :last-child {
    flex: none;
    width: 5em;
  }
  .marked > :global(*) {
    outline: 0.2em solid var(--gold);
    translate: 0 -0.7em;
  }
</style>
