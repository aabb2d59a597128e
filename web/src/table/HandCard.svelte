<!-- @component A card in the player's hand, with a tab on its edge for anything special about it. -->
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
  import { cardFont, toPose, type Point, type Pose } from "./geometry";

  interface Props {
    held: HeldCard;
    /** Its place in the hand, from the left. */
    place: number;
    pose: Pose;
    width: number;
    from: Point | null;
    dragged: boolean;
    /** Another row lies behind it, which a tab on its edge would seem to belong to. */
    inFront: boolean;
    focused: boolean;
    hidden: boolean;
    playable: boolean;
    ringed: boolean;
    /** To be given up. */
    chosen: boolean;
    suggested: boolean;
  }

  let {
    held,
    place,
    pose,
    width,
    from,
    dragged,
    inFront,
    focused,
    hidden,
    playable,
    ringed,
    chosen,
    suggested,
  }: Props = $props();
</script>

<div
  class={["picture", { dragged, arriving: from }]}
  style:transform={toPose(pose, width)}
  style:--from={from && toPose({ ...from, angle: -30, width: width * 0.4 }, width)}
  style:--place={place}
>
  <div
    class={["held", { focused, front: inFront, playable, chosen, ringed: ringed || suggested }]}
    style:font-size={cardFont(width)}
    data-part="hand"
  >
    {#if chosen}
      <span class="tab"><Check size="1.1em" strokeWidth={3.5} /></span>
    {:else if suggested}
      <span class="tab"><Lightbulb size="1.1em" strokeWidth={2.6} /></span>
    {:else if held.tab}
      <span class="tab word" style:font-size="{80 / width}em">{held.tab.text}</span>
    {:else if adopted(held)}
      <span class="tab paper"><Suit suit={held.suit!} /></span>
    {/if}
    <Card card={hidden ? null : held.card} silent />
  </div>
</div>

<style>
  .picture {
    position: absolute;
    z-index: var(--place);
    transition: transform calc(0.2s * var(--pace)) var(--ease);
    will-change: transform;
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
    transition: background-color calc(0.2s * var(--pace));
  }
  .playable::after {
    box-shadow: 0 -0.22em 0 var(--gold);
  }
  .chosen::after {
    background: #f2c66166;
  }
  .ringed::after {
    box-shadow:
      0 0 0 0.18em var(--gold),
      0 0 1em var(--gold);
  }
  .focused::after {
    outline: 3px solid #0b57d0;
    box-shadow: 0 0 0 5px #fff;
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
    top: -1em;
    left: 0;
    width: 2.05em;
    height: 1.5em;
    padding: 0;
    font-weight: 700;
    letter-spacing: -0.03em;
  }
  .front .tab,
  .tab.paper {
    top: auto;
    bottom: 27%;
    z-index: 1;
    place-items: center;
    padding: 0;
    box-shadow: 0 0 0 1px #00000040;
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
