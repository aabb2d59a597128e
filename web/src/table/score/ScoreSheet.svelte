<!-- @component What the game is played to, and every deal so far. It fits whatever width it is given. -->
<script lang="ts">
  import type { About, Scene, SheetRow } from "../../engine/messages";
  import { asScore } from "../../words/formats";
  import { say, t } from "../../words/words.svelte";
  import Marked from "../Marked.svelte";
  import { linesOf, sidesOf } from "../sides";
  import Chart from "./Chart.svelte";
  import { columnsFor } from "./columns";
  import Faces from "./Faces.svelte";

  interface Props {
    scene: Scene;
    sheet: SheetRow[];
    about: About;
  }

  let { scene, sheet, about }: Props = $props();

  const { caption, column, narrow } = $derived(about.sheet_head);
  const start = $derived(about.starting_scores);
  const sides = $derived(sidesOf(scene));

  let width = $state(320);
  const texts = $derived([
    ...start.map(asScore),
    ...sheet.flatMap((row) => [...row.scores.map(asScore), ...row.cells.map(say)]),
  ]);
  const { label, across, upright, fontSize } = $derived(columnsFor(width, sides.length, texts, narrow));
</script>

<div class="sheet" bind:clientWidth={width} data-sheet>
  {#if about.goal}<p class="muted">
      {about.direction < 0 ? t("scores-sheet-lowest-wins", { goal: about.goal }) : say(about.goal)}
    </p>{/if}
  <table
    class={{ upright, headed: !label }}
    style:--label="{label / 16}em"
    style:--across={across}
    style:font-size="min(1rem, {fontSize}px)"
  >
    {#if sheet.length}<caption>{say(caption)}</caption>{/if}
    <thead>
      <tr>
        <th scope="col" class={["label", { spoken: !label }]}>{say(column)}</th>
        {#each sides as side (side.seat)}<th scope="col"><Faces {side} stacked /></th>{/each}
      </tr>
    </thead>
    <tbody>
      {#each sheet.toReversed() as row (row.deal)}
        <tr>
          <th scope="row" class="label">
            {#if row.label}<Marked {...row.label} />{/if}
            {#if row.note}<bdi>{say(row.note)}</bdi>{/if}
          </th>
          {#each sides as { seat } (seat)}
            {const made = $derived(row.made[seat])}
            <td class={{ made }}>
              <b>{asScore(row.scores[seat])}</b>
              <span class="muted">{say(row.cells[seat])}</span>
              {#if made !== null}<span class="spoken">
                  {made ? t("scores-made") : t("scores-missed")}
                </span>{/if}
            </td>
          {/each}
        </tr>
      {/each}
      {#if !sheet.length || start.some(Boolean)}
        <tr>
          <th scope="row" class="label muted">{t("scores-sheet-start")}</th>
          {#each sides as { seat } (seat)}<td><b>{asScore(start[seat])}</b></td>{/each}
        </tr>
      {/if}
    </tbody>
  </table>
  {#if sheet.length > 1}
    <div class="chart"><Chart lines={linesOf(sides, sheet, start)} direction={about.direction} /></div>
  {/if}
</div>

<style>
  .sheet {
    display: flex;
    flex-direction: column;
    gap: 0.75rem;
    color: var(--ink);
  }
  .chart {
    --chart-height: 7.5rem;
  }
  table {
    display: flex;
    flex-direction: column;
    font-variant-numeric: tabular-nums;
    line-height: 1.25;
  }
  caption {
    order: 1;
    padding-top: 0.6em;
    color: var(--muted);
    text-align: left;
  }
  thead {
    position: sticky;
    top: 0;
    z-index: 1;
    background: var(--surface);
  }
  tr {
    position: relative;
    display: grid;
    grid-template-columns: var(--label) repeat(var(--across), minmax(0, 1fr));
    row-gap: 0.2em;
    padding-block: 0.35em;
    border-bottom: 1px solid var(--line);
  }
  thead tr {
    align-items: end;
    border-color: var(--edge);
  }
  th,
  td {
    padding: 0;
  }
  td,
  .label {
    display: flex;
    flex-direction: column;
    align-items: center;
    text-align: center;
  }
  .label {
    align-items: start;
    font-weight: 500;
    text-align: left;
  }
  tbody .label {
    padding-top: 1px;
  }
  thead .label {
    margin-right: -2px;
    overflow-wrap: anywhere;
  }
  thead .label,
  .label bdi {
    color: var(--muted);
  }
  .label bdi {
    max-width: 100%;
    overflow: hidden;
    text-overflow: ellipsis;
    white-space: nowrap;
  }
  b {
    min-width: 1.9em;
    padding-inline: 0.15em;
    border: 1px solid transparent;
    border-radius: 1em;
    font-weight: 500;
  }
  /* The first row has the totals as they stand. */
  tbody tr:first-child b {
    font-weight: 800;
  }
  .made b {
    border-color: color-mix(in srgb, var(--good) 75%, transparent);
  }
  .headed tr {
    grid-template-columns: repeat(var(--across), minmax(0, 1fr));
  }
  .headed .label {
    grid-column: 1 / -1;
    flex-direction: row;
    gap: 0.5em;
  }
  .upright thead :global(.side) {
    flex-direction: column-reverse;
    gap: 0.35em;
  }
  .upright thead :global(bdi) {
    max-height: 4.2em;
    writing-mode: vertical-rl;
    rotate: 180deg;
  }
</style>
