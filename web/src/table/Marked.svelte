<!-- @component Marked text, with its suits and cards drawn: 7♥, 6NT, Call [AS]. -->
<script lang="ts">
  import Card from "../cards/Card.svelte";
  import Suit from "../cards/Suit.svelte";
  import { say, t, type Text } from "../words/words.svelte";

  /** With `spoken`, a screen reader hears that in place of the pieces. */
  let { text, spoken }: { text: Text; spoken?: Text | null } = $props();

  const SUITS: Record<string, string> = { "♠": "S", "♥": "H", "♦": "D", "♣": "C" };
  const pieces = $derived(
    say(text)
      .replace(/(\d)NT/g, (_, figure) => figure + t("felt-no-trumps-mark"))
      .split(/([♠♥♦♣]|\[\w+\])/)
      .filter(Boolean),
  );
</script>

<span class="marked" role={spoken ? "img" : undefined} aria-label={say(spoken) || undefined}>
  {#each pieces as piece, place (place)}
    {#if Object.hasOwn(SUITS, piece)}
      <Suit suit={SUITS[piece]} />
    {:else if piece.startsWith("[")}
      <span class="card"><Card card={piece.slice(1, -1)} plain /></span>
    {:else}
      {piece.replace(/^ | $/g, "\u00a0")}
    {/if}
  {/each}
</span>

<style>
  .marked {
    display: inline-flex;
    align-items: baseline;
    gap: 0.1em;
    white-space: nowrap;
  }
  .marked:has(.card) {
    align-items: center;
  }
  .marked > :global(svg) {
    align-self: center;
  }
  .card {
    font-size: 0.29em;
  }
</style>
