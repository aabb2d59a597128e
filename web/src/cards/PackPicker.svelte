<!-- @component A picture of the pack, a suit at a time, from which cards are tapped. -->
<script lang="ts">
  import { t } from "../words/words.svelte";
  import Card from "./Card.svelte";
  import { isJoker, suitOf } from "./notation";

  interface Props {
    label: string;
    /** Each suit from low to high. */
    cards: string[];
    chosen?: string[];
    onpick: (card: string) => void;
  }

  let { label, cards, chosen, onpick }: Props = $props();

  const suits = $derived.by(() => {
    const rows = [..."SHCD"].map((suit) =>
      cards.filter((card) => !isJoker(card) && suitOf(card) === suit).reverse(),
    );
    rows[0].unshift(...cards.filter(isJoker).reverse());
    return rows;
  });
</script>

<div class="pack felt" role="group" aria-label={label}>
  {#each suits as suit, row (row)}
    {#if suit.length}
      <div>
        {#each suit as card (card)}
          <button
            aria-label={t("shell-card", { card })}
            aria-pressed={chosen?.includes(card)}
            data-pick={card}
            onclick={() => onpick(card)}
          >
            <Card {card} plain silent />
          </button>
        {/each}
      </div>
    {/if}
  {/each}
</div>

<style>
  .pack {
    container-type: inline-size;
    display: grid;
    gap: 0.55rem;
    padding: 0.55rem;
    border-radius: var(--radius);
  }
  .pack div {
    --columns: 7;

    display: grid;
    grid-template-columns: repeat(var(--columns), minmax(0, 1fr));
    gap: 0.2rem 0;
    /* A card is five ems wide, and most of its cell. */
    font-size: calc(100cqi / var(--columns) / 5.7);
  }
  @container (min-width: 36rem) {
    .pack div {
      --columns: 14;
    }
  }
  button {
    display: grid;
    place-items: center;
    outline-offset: -1px;
  }
  [aria-pressed="true"] {
    --paper: var(--gold);
  }
  [aria-pressed="true"] > :global(*) {
    outline: 2px solid #fff;
    scale: 0.92;
  }
</style>
