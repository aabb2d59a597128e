<!-- @component One move with every hand face up: a row for each seat, and beside it its card or call. -->
<script lang="ts">
  import Card from "../../cards/Card.svelte";
  import Suit from "../../cards/Suit.svelte";
  import type { Replay, ReplayedMove } from "../../engine/messages";
  import { shownName } from "../../players";
  import { settings } from "../../settings.svelte";
  import Avatar from "../../table/Avatar.svelte";
  import Marked from "../../table/Marked.svelte";
  import { sorted } from "../../table/sort";
  import { say, t } from "../../words/words.svelte";

  /** `better` is the move that should have been made. */
  let { step, replay, better }: { step: ReplayedMove; replay: Replay; better?: string[] } = $props();

  const { scene, contract, calls, standings, aside } = $derived(step);
  const { trumps, trick } = $derived(scene);
  // A bid may be written like a card: 7H.
  const inAuction = $derived(calls.some(Boolean));
  // A row holds ten cards at full size. More are drawn smaller, all through the deal.
  const dealt = $derived(Math.max(...replay.steps[0].scene.seats.map(({ cards }) => cards)));
  // Clockwise, ending with the player, who sits at the foot of the table as in the game.
  const seats = $derived([...scene.seats.slice(scene.seat + 1), ...scene.seats.slice(0, scene.seat + 1)]);

  const holds = (move: string[] | undefined, card: string) =>
    !inAuction && !!move?.some((action) => action.split(":")[0] === card);
</script>

<section
  class="felt"
  aria-label={t("review-walk-board")}
  style:--fit={Math.min(1, 10.4 / dealt)}
  style:--seats={seats.length}
>
  <header>
    <p>
      {#if contract}
        <span class="pill"><Marked text={contract.text} spoken={contract.spoken} /></span>
        <bdi>{shownName(scene.seats[contract.seat].name)}</bdi>
      {:else if trumps}
        {#if trumps !== "NT"}<span class="pill" aria-hidden="true"><Suit suit={trumps} /></span>{/if}
        {t("trumps-are", { suit: trumps })}
      {/if}
    </p>
    {#if aside}
      <small>{say(aside.name)}</small>
      <div class="extra">
        {#each aside.cards as card (card)}<Card {card} plain />{/each}
      </div>
    {/if}
  </header>
  <ol>
    {#each seats as { seat, name, bot, score, shown, sitting_out } (seat)}
      {const acting = $derived(seat === step.seat)}
      {const call = $derived(calls[seat])}
      {const played = $derived(trick?.plays.find((play) => play.seat === seat))}
      <li class={{ acting, out: sitting_out }}>
        <p>
          <span class="face"><Avatar {name} bot={bot !== null} /></span>
          <bdi>{shownName(name)}</bdi>
          <small>
            {[t("review-walk-score", { score }), say(standings[seat])].filter(Boolean).join(" · ")}
          </small>
        </p>
        <div class="hand">
          {#each sorted(shown, settings.sort) as { card } (card)}
            <span
              class={{ chosen: acting && holds(step.move, card), better: acting && holds(better, card) }}
              data-better={acting && holds(better, card) ? card : null}
            >
              <Card {card} plain />
            </span>
          {/each}
        </div>
        <div class={["spot", { winning: trick?.winner === seat }]}>
          {#if call}
            <span class="pill"><Marked {...call} /></span>
          {:else if played}
            <span class="played"><Card card={played.card} plain /></span>
          {/if}
        </div>
      </li>
    {/each}
  </ol>
</section>

<style>
  section {
    /* Cards grow until the hands fill the height of the window. A card is seven ems tall. */
    --largest: clamp(0.5rem, ((100dvh - var(--reserved)) / var(--seats) - 2.4rem) / 7, 0.9rem);

    container-type: inline-size;
    padding: 0.5rem 0.4rem 0.4rem;
    border-radius: var(--radius-large);
    background: radial-gradient(120% 120% at 50% 30%, var(--felt), var(--felt-shade)) var(--felt);
    box-shadow: var(--shadow);
  }
  header,
  p {
    display: flex;
    align-items: center;
    gap: 0.4rem;
    min-width: 0;
    font-weight: 650;
    white-space: nowrap;
  }
  header {
    min-height: 2.2rem;
    padding: 0 0.55rem 0.25rem;
  }
  header p {
    flex: 1;
    white-space: normal;
  }
  bdi {
    white-space: nowrap;
    overflow: hidden;
    text-overflow: ellipsis;
  }
  small {
    font-weight: 450;
  }
  .extra {
    display: flex;
    gap: 0.4em;
    font-size: 0.26rem;
  }
  .pill {
    display: inline-flex;
    align-items: center;
    justify-content: center;
    min-width: 1.8em;
    height: 1.7em;
    padding: 0 0.4em;
    border-radius: 0.5em;
    background: var(--surface);
    color: var(--ink);
    font-weight: 700;
  }
  ol {
    margin: 0;
    padding: 0;
    list-style: none;
  }
  li {
    display: grid;
    grid-template: auto auto / minmax(0, 1fr) max(3rem, 14cqw);
    gap: 0.3rem;
    padding: 0.25rem 0.3rem 0.35rem 0.5rem;
    border-radius: 0.85rem;
  }
  .acting {
    background: #00000042;
  }
  .out .hand {
    opacity: 0.5;
  }
  .face {
    font-size: 0.42rem;
  }
  .hand {
    display: flex;
    grid-row: 2;
    gap: 0.3em;
    height: 7em;
    padding-right: 1.5em;
    font-size: min(1.47cqw * var(--fit), var(--largest));
  }
  .hand > span {
    flex: 0 1 5em;
    min-width: 0;
  }
  .hand :is(.chosen, .better) > :global(*) {
    z-index: 1;
    outline: 2.5px solid var(--gold);
    translate: 0 -0.6em;
  }
  .hand:has(.better) .chosen:not(.better) > :global(*) {
    outline: 2.5px dashed #ff8573;
  }
  .hand .better > :global(*) {
    outline-color: #7dffb8;
  }
  .spot {
    display: grid;
    grid-area: 1 / 2 / 3;
    place-items: center;
    border-left: 1px solid #ffffff29;
    padding-left: 0.25rem;
  }
  .played {
    font-size: min(1.95cqw, 1.2 * var(--largest));
  }
  .winning .played > :global(*) {
    outline: 2.5px solid var(--gold);
  }
</style>
