<!-- @component Every line of a pad, under a chart of the totals. -->
<script lang="ts">
  import Pencil from "@lucide/svelte/icons/pencil";
  import type { PadSheet } from "../engine/messages";
  import { dealTitle } from "../games";
  import Marked from "../table/Marked.svelte";
  import Chart from "../table/score/Chart.svelte";
  import { text } from "../text/pad";
  import { scores } from "../text/scores";
  import { table } from "../text/table";
  import Notice from "../ui/Notice.svelte";
  import Panel from "../ui/Panel.svelte";

  let { sheet, oncorrect }: { sheet: PadSheet; oncorrect: (line: number) => void } = $props();

  const { game, sides, rows } = $derived(sheet);
  const lines = $derived(
    sides.map(({ name, start, place }, side) => ({
      name,
      totals: [start, ...rows.map(({ totals }) => totals[side])],
      mine: place === 1,
    })),
  );
  const gain = (points: number) => (points > 0 ? `+${points}` : table.number(points));
</script>

{#if rows.length}
  <Panel title={text.sheet}>
    {#if sheet.beyond_the_end}<Notice>{text.beyond(sheet.beyond_the_end)}</Notice>{/if}
    <Chart {lines} direction={sheet.direction} --chart-height="{Math.max(10, sides.length * 1.3)}rem" />
    <p class="muted">{text.sheetHint}</p>
    <div class="scroll">
      <table>
        <thead>
          <tr>
            <th scope="col">{dealTitle(game)}</th>
            {#each sides as { name }, side (side)}<th scope="col"><bdi>{name}</bdi></th>{/each}
          </tr>
        </thead>
        <tbody>
          {#each [...rows.entries()].reverse() as [line, row] (line)}
            <tr>
              <th scope="row">
                <button data-correct={row.number} onclick={() => oncorrect(line)}>
                  <Pencil size="0.95em" aria-hidden="true" />
                  <span class="spoken">{text.correct(game, row.number)}</span>
                  <span>
                    {#if row.label}<Marked text={row.label.text} />{:else}{row.number}{/if}
                    {#if row.note}<small><bdi>{row.note}</bdi></small>{/if}
                  </span>
                </button>
              </th>
              {#each row.totals as total, side (side)}
                {const made = $derived(row.made[side])}
                <td class={{ made }}>
                  <b>{table.number(total)}</b>
                  <small>{gain(row.points[side])}</small>
                  {#if row.cells[side]}<small>{row.cells[side]}</small>{/if}
                  {#if made !== null}<span class="spoken">{made ? scores.made : scores.missed}</span>{/if}
                </td>
              {/each}
            </tr>
          {/each}
          {#if sides.some(({ start }) => start)}
            <tr>
              <th scope="row"><small>{text.broughtForward}</small></th>
              {#each sides as { start }, side (side)}<td><b>{table.number(start)}</b></td>{/each}
            </tr>
          {/if}
        </tbody>
      </table>
    </div>
  </Panel>
{/if}

<style>
  .scroll {
    margin-inline: -0.7rem;
    overflow-x: auto;
  }
  table {
    width: 100%;
    border-spacing: 0;
    font-size: 1.2rem;
    font-variant-numeric: tabular-nums;
    line-height: 1.2;
    text-align: center;
  }
  th,
  td {
    position: relative;
    min-width: 3.4rem;
    padding: 0.35rem 0.15rem;
    border-bottom: 1px solid var(--line);
    vertical-align: top;
  }
  thead th {
    border-color: var(--edge);
    font-size: 1rem;
    vertical-align: bottom;
  }
  tr > :first-child {
    position: sticky;
    left: 0;
    z-index: 1;
    width: 4.5rem;
    background: var(--surface);
    text-align: left;
    vertical-align: middle;
  }
  button {
    display: flex;
    align-items: center;
    gap: 0.35rem;
    width: max-content;
    min-width: 2.75rem;
    max-width: 7.5rem;
    min-height: 2.75rem;
    overflow-wrap: anywhere;
    text-align: left;
  }
  button > :global(svg) {
    flex: none;
    color: var(--accent);
  }
  b {
    padding-inline: 0.3rem;
    border: 1px solid transparent;
    border-radius: 0.7rem;
  }
  .made b {
    border-color: var(--good);
    background: var(--accent-wash);
  }
  small {
    display: block;
    color: var(--muted);
    font-size: 1rem;
    font-weight: 500;
  }
</style>
