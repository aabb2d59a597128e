<!--
@component
The player's cards. Each has a button, which is the strip of it that shows, and a picture that moves
freely. The buttons stay put, so a card that rises under the finger never changes what is being touched.
-->
<script lang="ts" module>
  /** Stands for the card on the player's own forehead, and is the action that plays it. */
  export const BLIND = "blind";
</script>

<script lang="ts">
  import type { HeldCard } from "../engine/messages";
  import { settings } from "../settings.svelte";
  import { cards as cardText } from "../text/cards";
  import { table } from "../text/table";
  import { onBox, toPose, type Box, type Point, type Pose } from "./geometry";
  import { Grip } from "./grip.svelte";
  import HandCard, { adopted } from "./HandCard.svelte";
  import { arrows, offerFocus } from "./keys";
  import { fan, strips } from "./spread";

  interface Props {
    cards: HeldCard[];
    box: Box;
    cardWidth: number;
    /** Pixels to a unit. */
    scale: number;
    /** What a tap on a card is for just now. */
    purpose: "play" | "bury" | null;
    chosen: string[];
    suggested: string[];
    /** Where new cards fly in from, or null if they just appear. */
    source: Point | null;
    onpick: (held: HeldCard, from: Pose) => void;
  }

  let { cards, box, cardWidth, scale, purpose, chosen, suggested, source, onpick }: Props = $props();

  const grip = new Grip();
  const poses = $derived(fan(cards.length, box, cardWidth));
  const targets = $derived(strips(poses));
  /** A card that is raised, and that one more tap will play. */
  let pointed = $state<string | null>(null);
  let group: HTMLElement;
  let pointer: number | null = null;
  let pressedInTurn = false;
  let releasedAt = -Infinity;

  const usable = (held: HeldCard) => purpose !== null && held.actions.length > 0;

  $effect(() => {
    pointed = null;
    if (purpose) offerFocus(group.querySelector<HTMLElement>("[aria-disabled=false]"));
  });

  function poseOf(place: number): Pose {
    const held = cards[place];
    const pose = poses[place];
    const { card, shift } = grip;
    const up = held.card === (card ?? pointed) || chosen.includes(held.card);
    const rise = up ? 0.3 * cardWidth : purpose === "play" && usable(held) ? 9 : 0;
    if (held.card !== card || !shift) return { ...pose, y: pose.y - rise };
    return { x: pose.x + shift.x, y: pose.y - rise + shift.y, angle: 0, width: cardWidth * 1.06 };
  }

  function label(held: HeldCard): string {
    if (held.card === BLIND) return table.hand.blind;
    const notes = [
      held.trump ? table.hand.trump : adopted(held) && table.hand.countsAs(held.suit!),
      purpose === "bury" && held.from_kitty && table.hand.fromKitty,
      suggested.includes(held.card) && table.hand.suggested,
    ];
    return [cardText.name(held.card), ...notes].filter(Boolean).join(", ");
  }

  const position = (event: PointerEvent) => ({ x: event.clientX / scale, y: event.clientY / scale });

  function press(event: PointerEvent, held: HeldCard) {
    if (event.button !== 0 || !event.isPrimary) return;
    pointer = event.pointerId;
    pressedInTurn = purpose !== null;
    grip.press(held.card, position(event), event.pointerType === "mouse");
  }

  function move(event: PointerEvent) {
    if (event.pointerId !== pointer) return;
    const under = document.elementFromPoint(event.clientX, event.clientY);
    grip.move(position(event), under?.getAttribute("data-card") ?? null);
  }

  function release(event: PointerEvent) {
    if (event.pointerId !== pointer) return;
    pointer = null;
    releasedAt = event.timeStamp;
    const place = cards.findIndex(({ card }) => card === grip.card);
    const from = place < 0 ? null : poseOf(place);
    const gesture = grip.release();
    if (!from || gesture === null) return;

    const held = cards[place];
    const confirming = settings.confirmTap && purpose === "play" && pointed !== held.card;
    const unsure = gesture === "slide" || (gesture === "tap" && (confirming || !pressedInTurn));
    pointed = unsure && usable(held) && purpose === "play" ? held.card : null;
    if (!unsure || (!usable(held) && gesture !== "slide")) onpick(held, from);
  }

  function cancel() {
    pointer = null;
    grip.cancel();
  }

  /** A key or a screen reader. A pointer's click follows its release, and has been dealt with. */
  function click(event: MouseEvent, place: number) {
    if (event.detail === 0 || event.timeStamp - releasedAt > 500) onpick(cards[place], poseOf(place));
  }
</script>

<svelte:window onpointermove={move} onpointerup={release} onpointercancel={cancel} onblur={cancel} />

<div role="group" aria-label={table.hand.label} data-turn bind:this={group} {@attach arrows}>
  {#each cards as held, place (held.card)}
    {const dragged = $derived(grip.card === held.card && grip.shift !== null)}
    <button
      type="button"
      style={onBox(targets[place])}
      aria-label={label(held)}
      aria-disabled={!usable(held)}
      aria-pressed={purpose === "bury" ? chosen.includes(held.card) : undefined}
      tabindex={usable(held) || place === 0 ? 0 : -1}
      data-card={held.card}
      onpointerdown={(event) => press(event, held)}
      onclick={(event) => click(event, place)}
      onkeydown={(event) => event.repeat && event.key === "Enter" && event.preventDefault()}
      oncontextmenu={(event) => event.preventDefault()}
    ></button>
    <div
      class={["picture", { dragged, arriving: source }]}
      style:transform={toPose(poseOf(place), cardWidth)}
      style:--from={source && toPose({ ...source, angle: -30, width: cardWidth * 0.4 }, cardWidth)}
      style:--order={place}
    >
      <HandCard
        {held}
        width={cardWidth}
        hidden={held.card === BLIND}
        dimmed={purpose === "play" && !usable(held)}
        ringed={chosen.includes(held.card) ||
          pointed === held.card ||
          (dragged && grip.pulled && usable(held))}
        suggested={suggested.includes(held.card)}
        fresh={purpose === "bury" && held.from_kitty}
      />
    </div>
  {/each}
</div>

<style>
  button {
    z-index: 31;
    outline: none;
    cursor: default;
    touch-action: none;
  }
  button[aria-disabled="false"] {
    cursor: pointer;
  }
  .picture {
    position: absolute;
    top: 0;
    left: 0;
    z-index: 30;
    pointer-events: none;
    transition:
      transform calc(0.2s * var(--pace)) var(--ease),
      translate calc(0.12s * var(--pace));
    will-change: transform;
  }
  .arriving {
    animation: arrive calc(0.42s * var(--pace)) var(--ease) calc(0.045s * var(--order) * var(--pace))
      backwards;
  }
  .dragged {
    z-index: 40;
    transition: none;
    animation-duration: 0s;
  }
  button:focus-visible + .picture {
    translate: 0 -0.7em;
  }
  button:focus-visible + .picture :global(.card) {
    outline: 3px solid #0b57d0;
    box-shadow: 0 0 0 5px #fff;
  }
  @media (hover: hover) {
    button[aria-disabled="false"]:hover + .picture {
      translate: 0 -0.4em;
    }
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
