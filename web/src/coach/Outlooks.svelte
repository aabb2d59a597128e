<!-- @component The figures behind a piece of advice: each choice's chances, and the tricks to expect. -->
<script lang="ts">
  import type { Advice } from "../engine/messages";
  import { coach } from "../text/coach";
  import Move from "./Move.svelte";
  import Tricks from "./Tricks.svelte";

  let { advice, played }: { advice: Advice; played?: string[] } = $props();

  const text = coach.advice;
  const { aim, outlooks, phase } = $derived(advice);
  // In Five Hundred a side's own points say little: beating a contract earns almost nothing.
  const net = $derived(aim !== "bid");
</script>

{#if outlooks.length}
  <table data-outlooks>
    <caption class="spoken">{text.figures}</caption>
    <thead>
      <tr>
        <th scope="col">{text.choice}</th>
        {#if aim !== "tens"}<th scope="col">{text.success[aim]}</th>{/if}
        <th scope="col">{net ? text.lead : text.points}</th>
        <th scope="col">{text.win}</th>
      </tr>
    </thead>
    <tbody>
      {#each outlooks as { move, success, points, lead, win_chance, close }, rank (move.join())}
        {const tag = $derived(
          rank === 0 ? text.best : move.join() === played?.join() ? text.yours : close && text.close,
        )}
        <tr class={{ best: rank === 0 }}>
          <th scope="row">
            <Move {move} {phase} />
            {#if tag}<small>{tag}</small>{/if}
          </th>
          {#if aim !== "tens"}<td>{success === null ? text.unknown : coach.percent(success)}</td>{/if}
          <td>{net ? coach.gain(lead, "five-hundred") : coach.points(points, "oh-hell")}</td>
          <td>{coach.percent(win_chance)}</td>
        </tr>
      {/each}
    </tbody>
  </table>
  {#if outlooks[0].tricks.length}<Tricks title={text.tricks(advice)} chances={outlooks[0].tricks} />{/if}
  {#if aim === "auction"}<small>{text.auctionNote}</small>{/if}
{/if}

<style>
  table {
    width: 100%;
    border-spacing: 0;
    font-variant-numeric: tabular-nums;
    text-align: right;
  }
  thead th {
    padding: 0 0.5rem 0.25rem;
    color: var(--muted);
    font-size: 0.75rem;
    font-weight: 600;
    line-height: 1.15;
    vertical-align: bottom;
  }
  tr > :first-child {
    border-radius: 0.6rem 0 0 0.6rem;
    text-align: left;
  }
  tr > :last-child {
    border-radius: 0 0.6rem 0.6rem 0;
  }
  tbody :is(th, td) {
    height: 2.6rem;
    padding: 0 0.5rem;
  }
  .best > * {
    background: var(--accent-wash);
    font-weight: 700;
  }
  small {
    color: var(--muted);
    font-size: 0.75rem;
    font-weight: 500;
  }
  th small {
    margin-left: 0.25rem;
  }
</style>
