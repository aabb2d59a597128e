<!--
@component
The player's cards. Each has a button, which is the strip of it that shows, and a picture that moves
freely. The buttons stay put, so a card that rises under the finger never changes what is being touched.
-->
<script lang="ts" module>
  import type { HeldCard } from "../engine/messages";

  /** Stand-ins for cards that the player may not see. Each takes `action`, if there is one. */
  export const faceDown = (count: number, action?: string | null): HeldCard[] =>
    Array.from({ length: count }, (_, place) => ({
      card: place ? `blind-${place}` : "blind",
      suit: null,
      trump: false,
      new: null,
      actions: action ? [action] : [],
      why_not: null,
    }));
</script>

<script lang="ts">
  import { settings } from "../settings.svelte";
  import { withCommas } from "../words/formats";
  import { t } from "../words/words.svelte";
  import { onBox, type Box, type Point, type Pose } from "./geometry";
  import { Grip } from "./grip.svelte";
  import HandCard, { adopted } from "./HandCard.svelte";
  import { arrows, offerFocus } from "./keys";
  import { ADVISED_RISE, inRows, RISE, spread, type Rows } from "./spread";

  interface Props {
    hand: HeldCard[];
    /** The order of the cards, with those that have gone. */
    groups: string[][];
    box: Box;
    cardWidth: number;
    /** Pixels to a unit. */
    scale: number;
    /** What a tap on a card is for just now. */
    purpose: "card" | "cards" | null;
    /** What to call each card, if they are face down. */
    blind: string | null;
    chosen: string[];
    suggested: string[];
    /** Where a new card flies in from, or null if it just appears. */
    source: (held: HeldCard) => Point | null;
    onpick: (held: HeldCard, from: Pose) => void;
  }

  let { hand, groups, box, cardWidth, scale, purpose, blind, chosen, suggested, source, onpick }: Props =
    $props();

  const grip = new Grip();
  const byName = $derived(new Map(hand.map((held) => [held.card, held])));
  let before: Rows = [[], []];
  const rows = $derived(inRows(groups, box.width, cardWidth, before));
  $effect(() => void (before = rows));
  const places = $derived(spread(rows, new Set(byName.keys()), box, cardWidth));
  const cards = $derived([...places.keys()].map((card) => byName.get(card)!));
  // In a fixed order, because an element that is moved in the document jumps instead of sliding.
  const pictures = $derived(
    cards
      .map((held, place) => ({ held, place }))
      .sort((one, other) => one.held.card.localeCompare(other.held.card)),
  );
  /** A card that is raised, and that one more tap will play. */
  let pointed = $state<string | null>(null);
  let hovered = $state<string | null>(null);
  let focused = $state<string | null>(null);
  let group: HTMLElement;
  let pointer: number | null = null;
  let pressedInTurn = false;
  let releasedAt = -Infinity;

  const usable = (held: HeldCard) => purpose !== null && held.actions.length > 0;

  // Tab stops once in the hand, and the arrows move within it.
  const tabStop = $derived(byName.get(focused ?? "") ?? cards.find(usable) ?? cards[0]);

  $effect(() => {
    pointed = null;
    if (purpose) offerFocus(group.querySelector<HTMLElement>("[aria-disabled=false]"));
  });

  function poseOf(place: number): Pose {
    const held = cards[place];
    const { pose } = places.get(held.card)!;
    const { card, shift } = grip;
    const picked = [card ?? pointed, ...chosen].includes(held.card);
    const eyed = held.card === focused || (held.card === hovered && usable(held));
    const rise = suggested.includes(held.card) ? ADVISED_RISE : picked ? RISE : eyed ? RISE / 2 : 0;
    if (held.card !== card || !shift) return { ...pose, y: pose.y - rise };
    return { x: pose.x + shift.x, y: pose.y - rise + shift.y, angle: 0, width: cardWidth * 1.06 };
  }

  function label(held: HeldCard): string {
    if (blind) return blind;
    const notes = [
      held.trump ? t("felt-hand-trump") : adopted(held) && t("felt-hand-counts-as", { suit: held.suit! }),
      held.new,
      suggested.includes(held.card) && t("felt-hand-suggested"),
    ];
    return withCommas(t("shell-card", { card: held.card }), ...notes);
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
    const confirming = settings.confirmTap && purpose === "card" && pointed !== held.card;
    const unsure = gesture === "slide" || (gesture === "tap" && (confirming || !pressedInTurn));
    pointed = unsure && usable(held) && purpose === "card" ? held.card : null;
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

<div role="group" aria-label={t("felt-hand-label")} data-turn bind:this={group} {@attach arrows}>
  {#each cards as held, place (held.card)}
    <!-- Ending a touch makes no click, which would land on any dialog that the card opens. -->
    <button
      type="button"
      style={onBox(places.get(held.card)!.strip)}
      aria-label={label(held)}
      aria-disabled={!usable(held)}
      aria-pressed={purpose === "cards" ? chosen.includes(held.card) : undefined}
      tabindex={held === tabStop ? 0 : -1}
      data-card={held.card}
      data-repeats={pointed === held.card || null}
      onpointerdown={(event) => press(event, held)}
      onpointerenter={(event) => (hovered = event.pointerType === "mouse" ? held.card : null)}
      onpointerleave={() => (hovered = null)}
      onfocus={(event) => (focused = event.currentTarget.matches(":focus-visible") ? held.card : null)}
      onblur={() => (focused = null)}
      onclick={(event) => click(event, place)}
      ontouchend={(event) => event.cancelable && event.preventDefault()}
      oncontextmenu={(event) => event.preventDefault()}
    ></button>
  {/each}
</div>

<div class="pictures" aria-hidden="true">
  {#each pictures as { held, place } (held.card)}
    {const { card } = $derived(held)}
    {const dragged = $derived(grip.card === card && grip.shift !== null)}
    <HandCard
      {held}
      {place}
      pose={poseOf(place)}
      width={cardWidth}
      from={source(held)}
      {dragged}
      hidden={blind !== null}
      barred={purpose !== null && !usable(held)}
      ringed={pointed === card || (dragged && grip.pulled && usable(held))}
      focused={focused === card}
      chosen={chosen.includes(card)}
      suggested={suggested.includes(card)}
    />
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
  .pictures {
    position: absolute;
    top: 0;
    left: 0;
    z-index: 30;
    pointer-events: none;
  }
</style>
