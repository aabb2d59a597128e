<!-- @component A call, a card or a choice of cards, small enough for a line of text. -->
<script lang="ts">
  import Card from "../cards/Card.svelte";
  import Marked from "../table/Marked.svelte";
  import { say } from "../words/words.svelte";
  import { wordingOf } from "./wording";

  interface Props {
    game: string;
    move: string[];
    phase: string;
    /** Puts a verb such as "Bid" or "Play" in front. */
    verb?: boolean;
  }

  let { game, move, phase, verb = false }: Props = $props();

  const { calls, verbs } = $derived(wordingOf(game));
  const call = $derived(calls[phase]?.[move[0]]);
</script>

<span class={["move", { verb }]}>
  {#if call}
    <Marked text={verb ? call.deed : call.text} spoken={call.spoken} />
  {:else}
    {#if verb}{say(verbs[phase])}{/if}
    <span class="cards">
      {#each move as card (card)}<span class="card"><Card {card} plain /></span>{/each}
    </span>
  {/if}
</span>

<style>
  .move,
  .cards {
    display: inline-flex;
    align-items: center;
    gap: 0.3em;
    font-weight: 700;
    vertical-align: middle;
    white-space: nowrap;
  }
  .verb > :global(.marked) {
    white-space: normal;
  }
  /* A card is taller than the words beside it. */
  .move > :global(:has(.card)) {
    align-items: center;
  }
  .cards {
    gap: 0.12em;
  }
  .card {
    font-size: 0.29em;
  }
</style>
