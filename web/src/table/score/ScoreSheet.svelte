<!-- @component Every deal so far, under a chart of the totals. -->
<script lang="ts">
  import type { About, Scene, SheetRow } from "../../engine/messages";
  import { scores } from "../../text/scores";
  import { table } from "../../text/table";
  import Marked from "../Marked.svelte";
  import { linesOf, sidesOf } from "../sides";
  import Chart from "./Chart.svelte";

  interface Props {
    scene: Scene;
    sheet: SheetRow[];
    about: About;
  }

  let { scene, sheet, about }: Props = $props();

  const text = scores.sheet;
  const { caption, column, narrow } = $derived(about.sheet_head);
  const sides = $derived(sidesOf(scene.seats, scene.seat));
</script>

{#if sheet.length}
  <Chart lines={linesOf(sides, sheet, about.starting_scores)} direction={about.direction} />
  <table class={{ crowded: sides.length > 4, narrow }} style:--sides={sides.length}>
    <caption>{about.direction < 0 ? `${caption} ${text.lowestLeads}` : caption}</caption>
    <thead>
      <tr>
        <th scope="col">{column}</th>
        {#each sides as side (side.seat)}<th scope="col"><bdi>{side.name}</bdi></th>{/each}
      </tr>
    </thead>
    <tbody>
      {#each sheet.toReversed() as row (row.deal)}
        <tr>
          <th scope="row">
            {#if row.label}<Marked {...row.label} />{/if}
            {#if row.note}<small><bdi>{row.note}</bdi></small>{/if}
          </th>
          {#each sides as { seat } (seat)}
            {const made = $derived(row.made[seat])}
            <td class={{ made }}>
              <b>{table.number(row.scores[seat])}</b>
              <small>
                {row.cells[seat]}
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
  }
  .narrow thead th:first-child {
    width: 2.9rem;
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
    font-size: 1em;
    font-weight: 500;
    text-overflow: ellipsis;
  }
  td small {
    white-space: normal;
  }
  /* More columns than a phone holds scroll sideways, and keep their size. */
  .crowded {
    min-width: calc(3rem + var(--sides) * 4.2rem);
  }
</style>
