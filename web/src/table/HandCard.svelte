<!-- @component A card in the player's hand, with a tab on its edge for anything special about it. -->
<script lang="ts" module>
  import { suitOf } from "../cards/notation";
  import type { HeldCard } from "../engine/messages";

  /** The card follows a suit that is not printed on it: the other jack, or the joker. */
  export const adopted = ({ card, suit }: HeldCard): boolean => suit !== null && suit !== suitOf(card);
</script>

<script lang="ts">
  import Lightbulb from "@lucide/svelte/icons/lightbulb";
  import Card from "../cards/Card.svelte";
  import Suit from "../cards/Suit.svelte";
  import { table } from "../text/table";
  import { cardFont } from "./geometry";

  interface Props {
    held: HeldCard;
    width: number;
    hidden: boolean;
    dimmed: boolean;
    ringed: boolean;
    suggested: boolean;
    /** Just taken from the kitty. */
    fresh: boolean;
  }

  let { held, width, hidden, dimmed, ringed, suggested, fresh }: Props = $props();
</script>

<div
  class={["held", { dimmed, ringed: ringed || suggested }]}
  style:font-size={cardFont(width)}
  aria-hidden="true"
  data-part="hand"
>
  {#if suggested}
    <span class="tab"><Lightbulb size="1.1em" strokeWidth={2.6} /></span>
  {:else if fresh}
    <span class="tab word">{table.hand.kittyMark}</span>
  {:else if adopted(held)}
    <span class="tab paper"><Suit suit={held.suit!} /></span>
  {/if}
  <Card card={hidden ? null : held.card} silent />
</div>

<style>
  .held {
    position: relative;
  }
  .held::after {
    content: "";
    position: absolute;
    inset: 0;
    border-radius: 0.42em;
    transition: background-color calc(0.2s * var(--pace));
  }
  .dimmed::after {
    background: #0a241c70;
  }
  .ringed::after {
    box-shadow:
      0 0 0 0.18em var(--gold),
      0 0 1em var(--gold);
  }
  .tab {
    position: absolute;
    top: -1.15em;
    left: 0.15em;
    display: grid;
    place-items: start center;
    width: 1.7em;
    height: 1.7em;
    padding-top: 0.15em;
    border-radius: 0.45em;
    background: #f9dc8c;
    color: var(--on-gold);
    font-size: 0.85em;
    line-height: 1;
  }
  .word {
    top: -1.35em;
    width: 2.3em;
    height: 2em;
    font-size: 0.68em;
    font-weight: 800;
  }
</style>
