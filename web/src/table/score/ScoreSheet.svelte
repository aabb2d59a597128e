<!-- @component Every deal so far, under a chart of the totals. -->
<script lang="ts">
  import Suit from "../../cards/Suit.svelte";
  import type { About, Scene, SheetRow } from "../../engine/messages";
  import { scores } from "../../text/scores";
  import { table } from "../../text/table";
  import Dialog from "../../ui/Dialog.svelte";
  import Call from "../Call.svelte";
  import { linesOf, sidesOf } from "../sides";
  import Chart from "./Chart.svelte";

  interface Props {
    scene: Scene;
    sheet: SheetRow[];
    about: About;
    onclose: () => void;
  }

  let { scene, sheet, about, onclose }: Props = $props();

  const text = scores.sheet;
  const ohHell = $derived(about.game === "oh-hell");
  const sides = $derived(sidesOf(scene.seats, scene.seat));
</script>

<Dialog title={text.title} {onclose} wide={sides.length > 4}>
  {#if sheet.length}
    <Chart lines={linesOf(sides, sheet, about.starting_scores)} />
    <table class={{ crowded: sides.length > 4, ohHell }}>
      <caption>{ohHell ? text.key : text.newestFirst}</caption>
      <thead>
        <tr>
          <th scope="col">{ohHell ? text.cards : text.contract}</th>
          {#each sides as side (side.seat)}<th scope="col"><bdi>{side.name}</bdi></th>{/each}
        </tr>
      </thead>
      <tbody>
        {#each sheet.toReversed() as row (row.deal)}
          <tr>
            <th scope="row">
              {#if ohHell}
                {row.cards}{#if row.trumps !== "NT"}<Suit suit={row.trumps!} />{/if}
              {:else if row.contract}
                {const { bid, bidder } = $derived(row.contract)}
                <Call action={bid} brief />
                <small><bdi>{scene.seats[bidder].name}</bdi></small>
              {:else}
                <small>{row.thrown_in ? text.thrownIn : text.forTens}</small>
              {/if}
            </th>
            {#each sides as { seat } (seat)}
              {const made = $derived(row.made[seat])}
              <td class={{ made }}>
                <b>{table.number(row.scores[seat])}</b>
                <small>
                  {ohHell ? text.tally(row.taken[seat], row.bids[seat]!) : table.gain(row.points[seat])}
                  {#if made !== null}<span class="spoken">{made ? scores.made : scores.missed}</span>{/if}
                </small>
              </td>
            {/each}
          </tr>
        {/each}
      </tbody>
    </table>
  {:else}
    <p class="muted">{text.empty}</p>
  {/if}
</Dialog>

<style>
  table {
    width: 100%;
    border-spacing: 0;
    table-layout: fixed;
    font-variant-numeric: tabular-nums;
    line-height: 1.25;
    text-align: center;
  }
  caption {
    padding-bottom: 0.2rem;
    color: var(--muted);
    font-size: 0.8125rem;
  }
  th,
  td {
    position: relative;
    overflow: hidden;
    padding: 0.3rem 0;
    border-bottom: 1px solid var(--line);
    text-overflow: ellipsis;
    white-space: nowrap;
  }
  thead th {
    position: sticky;
    top: 0;
    z-index: 1;
    border-color: var(--edge);
    background: var(--surface);
    font-size: 0.875rem;
  }
  .ohHell thead th:first-child {
    width: 2.6rem;
  }
  b {
    padding: 0.05rem 0.3rem;
    border: 1px solid transparent;
    border-radius: 0.7rem;
    font-weight: 500;
  }
  .made b {
    border-color: var(--good);
    background: var(--accent-wash);
    font-weight: 750;
  }
  small {
    display: block;
    overflow: hidden;
    margin-top: 0.1rem;
    color: var(--muted);
    font-size: 0.75rem;
    font-weight: 500;
    text-overflow: ellipsis;
  }
  @media (max-width: 30rem) {
    .crowded {
      width: calc(100% + 1.5rem);
      margin-inline: -0.75rem;
      font-size: 0.8125rem;
    }
    .crowded thead th {
      font-size: 0.6875rem;
    }
    .crowded.ohHell thead th:first-child {
      width: 2rem;
    }
  }
</style>
