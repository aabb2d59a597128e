<!-- @component A player at the table: portrait, name, score, cards held, and how the deal is going. -->
<script lang="ts">
  import Handshake from "@lucide/svelte/icons/handshake";
  import type { Snippet } from "svelte";
  import Card from "../cards/Card.svelte";
  import type { Scene, SeatScene } from "../engine/messages";
  import { settings } from "../settings.svelte";
  import { table } from "../text/table";
  import Avatar from "./Avatar.svelte";
  import Chip from "./Chip.svelte";
  import { onBox } from "./geometry";
  import Marked from "./Marked.svelte";
  import Counted from "./score/Counted.svelte";
  import type { SeatBox } from "./layout";

  interface Props {
    scene: Scene;
    seat: SeatScene;
    box: SeatBox;
    badge?: Snippet<[seat: SeatScene]>;
    /** Asks what the seat's calls promise. */
    onbids: (seat: number) => void;
  }

  let { scene, seat, box, badge, onbids }: Props = $props();

  const text = table.seat;
  const mine = $derived(seat.seat === scene.seat);
  const { face_up: faceUp, partner } = $derived(seat);
  const hidden = $derived(faceUp ? seat.cards - 1 : seat.cards);
  const backs = $derived(mine || seat.role || seat.shown.length || seat.sitting_out ? 0 : hidden);
  const acting = $derived(seat.to_act && !scene.trick?.complete);
</script>

<div
  class={[
    "seat",
    { level: box.level, narrow: box.width < 76, large: settings.large, mine, acting, out: seat.sitting_out },
  ]}
  style={onBox(box)}
  role="group"
  aria-label={seat.name}
  data-part="seat"
>
  <div class="plate">
    <bdi class="name fitted" style:--letters={seat.name.length + (box.level ? 6 : 0)}>{seat.name}</bdi>
    {#if seat.team === null}
      <span class="score" role="img" aria-label={text.score(seat.score)}><Counted value={seat.score} /></span>
    {/if}
  </div>
  <div class="tally">
    {#if seat.chip}<Chip chip={seat.chip} />{/if}
    {#if seat.role}<span class="role paper"><Marked {...seat.role} /></span>{/if}
  </div>
  {#if scene.bids.some((bid) => bid.seat === seat.seat)}
    <button type="button" aria-label={table.promises.ask(seat.name)} onclick={() => onbids(seat.seat)}
    ></button>
  {/if}
  <div class="portrait">
    {#if backs}
      <span class="backs" role="img" aria-label={text.holds(seat.cards)}>
        {const drawn = $derived(Math.min(backs, 5))}
        {#each { length: drawn }, place (place)}
          <i style:rotate="{(place - (drawn - 1) / 2) * 15 + 14}deg"></i>
        {/each}
      </span>
    {/if}
    <Avatar name={seat.name} bot={seat.bot !== null} />
    {#if acting}<span class="turn" role="img" aria-label={text.toAct}></span>{/if}
    {#if faceUp}<span class={["face-up", { among: backs }]}><Card card={faceUp} plain /></span>{/if}
    {#if scene.dealer === seat.seat}
      <span class="token dealer" role="img" aria-label={text.dealer} title={text.dealer}>
        {text.dealerMark}
      </span>
    {/if}
    {#if partner}
      <span class="token partner" role="img" aria-label={partner} title={partner}>
        <Handshake size="1.15em" strokeWidth={2.4} aria-hidden="true" />
      </span>
    {/if}
    {@render badge?.(seat)}
  </div>
</div>

<style>
  .seat {
    line-height: 1;
    text-align: center;
    transition: calc(0.35s * var(--pace)) var(--ease);
    transition-property: left, top, width;
  }
  .seat > div,
  .portrait > span {
    position: absolute;
  }
  button {
    position: absolute;
    inset: 0;
    z-index: 3;
    padding: 0;
    border: 0;
    border-radius: 0.6em;
    background: none;
  }
  .portrait {
    top: 0;
    left: calc(50% - 1.375em);
    border-radius: 50%;
  }
  /* Large text takes its room from the portrait. */
  .large:not(.level) .portrait {
    font-size: 0.76em;
  }
  .large:not(.level) .plate {
    top: 1.85em;
  }
  .portrait > :global(.avatar) {
    position: relative;
    box-shadow:
      0 0 0 0.14em var(--plate),
      0 0.15em 0.5em #00000080;
  }
  .out .portrait > :global(.avatar) {
    filter: grayscale(1) brightness(0.7);
  }
  .turn {
    inset: -0.2em;
    border: 0.2em solid var(--gold);
    border-radius: 50%;
    box-shadow: 0 0 0.9em 0.1em #f2c661a6;
  }
  .plate {
    container-type: inline-size;
    inset: 2.5em 0 0.85em;
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    align-content: start;
    padding: 0.25em 0.1em 0;
    border-radius: 0.6em;
    background: var(--plate);
    box-shadow:
      inset 0 0 0 1px #ffffff1f,
      0 0.15em 0.5em #0000004d;
  }
  .acting.mine .plate {
    box-shadow: inset 0 0 0 2px var(--gold);
  }
  .acting:not(.mine) .plate {
    background: var(--gold);
    color: var(--on-gold);
  }
  .name {
    overflow: hidden;
    font-weight: 650;
    line-height: 1.15;
    text-overflow: ellipsis;
    white-space: nowrap;
  }
  .score {
    font: 700 calc(1em * var(--text)) / 1.1 var(--font-display);
  }
  .seat:not(.acting, .mine) .score,
  .mine .score {
    color: var(--gold);
  }
  .seat > .tally {
    inset: 0;
    display: flex;
    align-items: end;
    justify-content: center;
    gap: 0.2em;
  }
  .narrow .tally,
  .narrow .name,
  .level .tally {
    --text: 1;
  }
  .narrow .name {
    margin-inline: -0.1em;
    letter-spacing: -0.04em;
  }
  .role {
    position: absolute;
    top: 0.1em;
    right: -0.2em;
    z-index: 2;
    display: grid;
    place-items: center;
    min-width: 1.45em;
    height: 1.45em;
    padding-inline: 0.2em;
    border-radius: 0.75em;
    box-shadow: 0 0 0 2px var(--gold);
    font-size: calc(1em * var(--text));
    font-weight: 750;
  }
  .token {
    display: grid;
    place-items: center;
    width: 1.7em;
    height: 1.7em;
    border-radius: 50%;
    box-shadow: 0 1px 3px #00000099;
    font-size: 0.6875em;
    font-weight: 800;
  }
  .dealer {
    top: -0.15em;
    left: -0.6em;
    background: #fff;
    color: #191c24;
  }
  .partner {
    top: 1.8em;
    left: -0.9em;
    background: #aeeec6;
    color: #0a4527;
  }
  .backs {
    top: 1.2em;
    left: 2.15em;
    z-index: 1;
  }
  i {
    position: absolute;
    width: 0.85em;
    height: 1.2em;
    border: 1px solid var(--paper);
    border-radius: 0.15em;
    background: #8c1f2d;
    box-shadow: 0 0 1px #000;
    transform-origin: 50% 105%;
  }
  .face-up {
    top: -0.5em;
    right: -1.7em;
    font-size: 0.35em;
    rotate: 7deg;
  }
  .face-up.among {
    top: 0.4em;
    right: -3em;
    z-index: 2;
  }
  .narrow .face-up {
    right: -0.8em;
  }
  .narrow .backs,
  .level .backs {
    display: none;
  }

  .level .portrait {
    top: 0.3em;
    left: 0.25em;
    font-size: 0.92em;
  }
  .level .plate {
    inset: 0;
    grid-template-columns: minmax(0, 1fr) auto;
    align-items: baseline;
    padding: 0.15em 0.45em 0 3.05em;
    border-radius: 1.5em 0.7em 0.7em 1.5em;
    text-align: left;
  }
  .level:not(:has(:global(.chip))) .plate {
    align-content: center;
  }
  .seat.level > .tally {
    justify-content: start;
    padding: 0 0 0.2em 3em;
  }
  .level .role {
    position: static;
    box-shadow: none;
  }
  .level .partner {
    top: 2.4em;
    left: -0.3em;
  }
  .level .face-up {
    right: -0.6em;
  }
</style>
