<!-- @component A player at the table: a portrait, and a plate with the name, the score, the tricks and the bid. -->
<script lang="ts">
  import Handshake from "@lucide/svelte/icons/handshake";
  import type { Snippet } from "svelte";
  import Card from "../cards/Card.svelte";
  import type { Scene, SeatScene } from "../engine/messages";
  import { shownName } from "../players";
  import { say, t } from "../words/words.svelte";
  import Avatar from "./Avatar.svelte";
  import Chip from "./Chip.svelte";
  import { onBox } from "./geometry";
  import type { SeatBox } from "./layout";
  import Counted from "./score/Counted.svelte";
  import { isMine } from "./sides";
  import TricksWon from "./TricksWon.svelte";

  interface Props {
    scene: Scene;
    seat: SeatScene;
    box: SeatBox;
    badge?: Snippet<[seat: SeatScene]>;
    /** Asks what the seat's calls promise. */
    onbids: (seat: number) => void;
  }

  let { scene, seat, box, badge, onbids }: Props = $props();

  const { face_up: faceUp, partner, chip } = $derived(seat);
  const name = $derived(shownName(seat.name));
  const taken = $derived(scene.counts_tricks ? seat.taken : 0);
  const mine = $derived(isMine(scene, seat.seat));
  const acting = $derived(seat.to_act && !scene.trick?.complete);
  const score = $derived(seat.team === null ? String(seat.score) : "");
</script>

<div
  class={["seat", box.shape, { mine, acting, right: box.right, out: seat.sitting_out }]}
  style={onBox(box)}
  role="group"
  aria-label={name}
  data-part="seat"
>
  {#if scene.bids.some((bid) => bid.seat === seat.seat)}
    <button type="button" aria-label={t("felt-promises-ask", { name })} onclick={() => onbids(seat.seat)}
    ></button>
  {/if}
  <div class="picture">
    <div class="portrait">
      <Avatar name={seat.name} bot={seat.bot !== null} />
      {#if acting}<span class="turn" role="img" aria-label={t("felt-seat-to-act")}></span>{/if}
      {@render badge?.(seat)}
    </div>
    {#if scene.dealer === seat.seat}
      <span class="dealer" role="img" aria-label={t("felt-seat-dealer")} title={t("felt-seat-dealer")}>
        {t("felt-seat-dealer-mark")}
      </span>
    {/if}
    {#if faceUp}<span class="face-up"><Card card={faceUp} plain /></span>{/if}
  </div>
  <div class="words">
    <div class="plate">
      <div class="who fitted" style:--letters={name.length + score.length + (partner ? 6 : 3)}>
        <bdi>{name}</bdi>
        {#if partner}
          <span class="partner" role="img" aria-label={say(partner)} title={say(partner)}>
            <Handshake size="1.05em" strokeWidth={2.2} aria-hidden="true" />
          </span>
        {/if}
        {#if score}
          <b class="score" role="img" aria-label={t("felt-seat-score", { score: seat.score })}>
            <Counted value={seat.score} />
          </b>
        {/if}
      </div>
      {#if chip || taken}
        <div class="tally fitted" style:--letters={say(chip?.text).length + (taken ? 9 : 5)}>
          {#if taken}<TricksWon {taken} />{/if}
          {#if chip}<Chip {chip} />{/if}
        </div>
      {/if}
    </div>
  </div>
</div>

<style>
  .seat {
    --portrait: 1.05em;

    display: flex;
    flex-direction: column;
    align-items: center;
    gap: 0.1em;
    line-height: 1.15;
    transition: calc(0.35s * var(--pace)) var(--ease);
    transition-property: left, top, width;
  }
  button {
    position: absolute;
    inset: 0;
    z-index: 3;
    border-radius: 0.6em;
  }
  .picture {
    position: relative;
    display: flex;
    align-items: center;
    gap: 0.15em;
  }
  .portrait {
    position: relative;
    border-radius: 50%;
    box-shadow: 0 0.1em 0.4em #00000059;
    font-size: var(--portrait);
  }
  .out .portrait > :global(.avatar) {
    filter: grayscale(1) brightness(0.7);
  }
  .turn {
    position: absolute;
    inset: -0.2em;
    border: 0.2em solid var(--gold);
    border-radius: 50%;
    box-shadow: 0 0 0.8em #f2c66199;
  }
  .dealer {
    position: absolute;
    top: 0;
    left: -0.8em;
    display: grid;
    place-items: center;
    width: 1.35em;
    height: 1.35em;
    border-radius: 50%;
    background: #fff;
    box-shadow: 0 1px 3px #00000080;
    color: #191c24;
    font-weight: 800;
    line-height: 1;
  }
  .face-up {
    font-size: calc(0.36 * var(--portrait));
  }
  .words {
    container-type: inline-size;
    width: 100%;
  }
  .who,
  .tally {
    display: flex;
    align-items: center;
    justify-content: center;
  }
  .plate {
    width: fit-content;
    max-width: 100%;
    margin-inline: auto;
    padding-block: 0.1em;
    border-radius: 0.65em;
    background: #00000052;
  }
  .acting:not(.mine) .plate {
    box-shadow: 0 0 0 0.12em var(--gold);
  }
  /* This is padding that gives way to a long name. */
  .plate > ::before,
  .plate > ::after {
    content: "";
    flex: 0 9999 0.45em;
    width: 0.45em;
    min-width: 0.2em;
  }
  .who > :not(bdi) {
    margin-left: 0.25em;
  }
  .tally {
    margin-block: 0.05em 0.1em;
  }
  .tally > :global(:nth-child(2)) {
    margin-left: 0.25em;
  }
  bdi {
    overflow: hidden;
    font-weight: 600;
    text-overflow: ellipsis;
    white-space: nowrap;
  }
  .partner {
    display: grid;
    color: #b9f2cf;
  }
  .score {
    color: #fadc8e;
  }

  .grand {
    --portrait: 1.5em;
  }
  .narrow {
    --portrait: 0.82em;
    --text: 1;

    letter-spacing: -0.03em;
  }
  .narrow .who {
    flex-wrap: wrap;
    padding: 0 0.15em;
  }
  .narrow .who::before,
  .narrow .who::after {
    display: none;
  }
  .narrow .score {
    width: 100%;
    margin: 0;
    text-align: center;
  }
  .level {
    --portrait: 0.95em;
    --text: 1;

    flex-direction: row;
    gap: 0.4em;
    line-height: 1.1;
  }
  .level .dealer {
    top: -0.25em;
    left: -0.4em;
  }
  .level .plate {
    margin-left: 0;
    padding-block: 0;
  }
  .level.right {
    flex-direction: row-reverse;
  }
  .level.right .plate {
    margin-inline: auto 0;
  }
</style>
