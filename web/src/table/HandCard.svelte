<!-- @component A card in the player's hand, with a mark under its index for anything special about it. -->
<script lang="ts" module>
  import { suitOf } from "../cards/notation";
  import type { HeldCard } from "../engine/messages";

  /** The card follows a suit that is not printed on it: the other jack, or the joker. */
  export const adopted = ({ card, suit }: HeldCard): boolean => suit !== null && suit !== suitOf(card);
</script>

<script lang="ts">
  import Check from "@lucide/svelte/icons/check";
  import Lightbulb from "@lucide/svelte/icons/lightbulb";
  import Card from "../cards/Card.svelte";
  import Suit from "../cards/Suit.svelte";
  import { settings } from "../settings.svelte";
  import { cardFont, toPose, type Point, type Pose } from "./geometry";

  interface Props {
    held: HeldCard;
    /** Its place in the hand, from the left. */
    place: number;
    pose: Pose;
    width: number;
    from: Point | null;
    dragged: boolean;
    focused: boolean;
    hidden: boolean;
    barred: boolean;
    ringed: boolean;
    /** To be given up. */
    chosen: boolean;
    suggested: boolean;
  }

  let { held, place, pose, width, from, dragged, focused, hidden, barred, ringed, chosen, suggested }: Props =
    $props();

  const Icon = $derived(chosen ? Check : suggested ? Lightbulb : null);
</script>

<div
  class={["picture", { dragged, arriving: from }]}
  style:transform={toPose(pose, width)}
  style:--from={from && toPose({ ...from, angle: -30, width: width * 0.4 }, width)}
  style:--place={place}
>
  <div
    class={["held", { focused, ringed: ringed || suggested || chosen }]}
    style:font-size={cardFont(width)}
    data-part="hand"
  >
    <Card card={hidden ? null : held.card} jumbo={settings.large} dimmed={barred} silent />
    <div class="marks" style:top={settings.large ? "3.55em" : "2.9em"}>
      {#if adopted(held)}<span class="mark paper"><Suit suit={held.suit!} /></span>{/if}
      {#if Icon}<span class="mark"><Icon strokeWidth={3} /></span>
      {:else if held.new}<span class="mark new"></span>{/if}
    </div>
  </div>
</div>

<style>
  .picture {
    position: absolute;
    z-index: var(--place);
    transition: transform calc(0.2s * var(--pace)) var(--ease);
  }
  .arriving {
    animation: arrive calc(0.42s * var(--pace)) var(--ease) calc(0.045s * var(--place) * var(--pace))
      backwards;
  }
  .dragged {
    z-index: 20;
    transition: none;
    animation-duration: 0s;
  }

  .held {
    position: relative;
  }
  .held::after {
    content: "";
    position: absolute;
    inset: 0;
    border-radius: 0.42em;
  }
  .ringed::after {
    box-shadow:
      inset 0 0 0 0.08em var(--gold),
      0 0 0 0.14em var(--gold);
  }
  .focused::after {
    outline: 3px solid #0b57d0;
    box-shadow: 0 0 0 5px #fff;
  }
  .marks {
    position: absolute;
    left: 0.13em;
    z-index: 1;
    display: grid;
    gap: 0.2em;
  }
  .mark {
    display: grid;
    place-items: center;
    width: 1.25em;
    height: 1.25em;
    border-radius: 50%;
    background: var(--gold);
    color: var(--on-gold);
  }
  .new {
    background: radial-gradient(closest-side, #1f7ae0 58%, #fff 64% 80%, transparent 86%);
  }
  .mark > :global(svg) {
    width: 0.9em;
    height: 0.9em;
  }
  @keyframes arrive {
    from {
      opacity: 0;
      transform: var(--from);
    }
    25% {
      opacity: 1;
    }
  }
</style>
