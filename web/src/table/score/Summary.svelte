<!-- @component How a deal came out. The table waits until it is closed. -->
<script lang="ts">
  import Check from "@lucide/svelte/icons/check";
  import Undo from "@lucide/svelte/icons/undo-2";
  import X from "@lucide/svelte/icons/x";
  import { onMount, type Snippet } from "svelte";
  import type { Scene, SheetRow, Summary } from "../../engine/messages";
  import { scores } from "../../text/scores";
  import { table } from "../../text/table";
  import Button from "../../ui/Button.svelte";
  import Dialog from "../../ui/Dialog.svelte";
  import Notice from "../../ui/Notice.svelte";
  import { sidesOf } from "../sides";
  import { sound } from "../sounds";
  import Counted from "./Counted.svelte";
  import Faces from "./Faces.svelte";
  import Feat from "./Feat.svelte";
  import Excuses from "./Excuses.svelte";

  interface Props {
    scene: Scene;
    summary: Summary;
    row: SheetRow;
    more?: Snippet<[row: SheetRow]>;
    onnext: () => void;
    /** Given while the player's last choice in the deal can be taken back. */
    onundo?: () => void;
    /** Why it could not be after all. The table's own line is behind this dialog. */
    refusal?: string | null;
  }

  let { scene, summary, row, more, onnext, onundo, refusal }: Props = $props();

  const { title, note, good, feat, columns, workings } = $derived(summary);
  const sides = $derived(sidesOf(scene.seats, scene.seat));
  // Long titles take their room from the points and totals.
  const tight = $derived(columns.map(({ title }) => title).join("").length > 8);

  const rows = $derived(sides.length + sides.filter(({ seat }) => workings[seat].length).length);

  onMount(() => {
    if (good !== null) sound(good ? (feat ? "won" : "made") : "missed");
  });
</script>

{#snippet sky()}<Feat feat={feat!} />{/snippet}

<Dialog {title} banner={feat ? sky : undefined}>
  {#if note}<p class="muted">{note}</p>{/if}
  <table class={{ long: rows > 4, tight }} data-summary>
    <thead>
      <tr>
        <th scope="col"><span class="spoken">{scores.player}</span></th>
        {#each columns as { title, cells } (title)}
          {const letters = $derived(Math.max(title.length, ...cells.map(({ length }) => length + 1)))}
          <th scope="col" style:--letters={letters}>{title}</th>
        {/each}
        <th scope="col" class="points">{scores.points}</th>
        <th scope="col">{scores.total}</th>
      </tr>
    </thead>
    {#each sides as side (side.seat)}
      {const made = $derived(row.made[side.seat])}
      <tbody class={{ mine: side.mine }}>
        <tr>
          <th scope="row"><Faces {side} /></th>
          {#each columns as { title, cells } (title)}<td>{cells[side.seat]}</td>{/each}
          <td class={{ made: made && row.points[side.seat] >= 0, missed: made === false }}>
            {#if made !== null}
              {const Mark = $derived(made ? Check : X)}
              <Mark
                size="0.85em"
                strokeWidth={3.5}
                role="img"
                aria-label={made ? scores.made : scores.missed}
              />
            {/if}
            {table.gain(row.points[side.seat])}
          </td>
          <td class="total">
            <Counted from={row.scores[side.seat] - row.points[side.seat]} value={row.scores[side.seat]} />
          </td>
        </tr>
        {#if workings[side.seat].length}
          <tr class="workings">
            <td colspan={columns.length + 3}>
              <ul>
                {#each workings[side.seat] as { text, points }, line (line)}
                  <li><bdi>{text}</bdi> <b>{table.gain(points)}</b></li>
                {/each}
              </ul>
            </td>
          </tr>
        {/if}
      </tbody>
    {/each}
  </table>
  <Excuses {scene} excuses={summary.excuses} />
  {#if refusal}<Notice kind="problem">{refusal}</Notice>{/if}
  {#snippet actions()}
    {#if onundo}<Button icon={Undo} onclick={onundo}>{table.bar.undo}</Button>{/if}
    {#if !row.thrown_in}{@render more?.(row)}{/if}
    <Button kind="primary" data-next data-main onclick={onnext}>
      {scene.winners.length ? scores.seeResult : summary.go_on}
    </Button>
  {/snippet}
</Dialog>

<style>
  table {
    width: 100%;
    border-spacing: 0;
    table-layout: fixed;
    font-variant-numeric: tabular-nums;
    text-align: right;
    white-space: nowrap;
  }
  thead th {
    width: max(2.2em, var(--letters, 0) * 0.6em + 0.5em);
    padding: 0 0.3em 0.2em 0;
    color: var(--muted);
    font-size: 16px;
    font-weight: 500;
  }
  thead th:first-child {
    width: auto;
  }
  thead .points {
    width: 4.3em;
  }
  thead th:last-child {
    width: 3.7em;
  }
  .tight thead :is(.points, th:last-child) {
    width: 3.5em;
  }
  tbody :is(th, td) {
    height: 2.6rem;
    padding: 0 0.3em;
  }
  .mine {
    background: var(--sunken);
    clip-path: inset(0 round 0.6rem);
  }
  tbody .workings td {
    height: auto;
    padding-bottom: 0.45rem;
  }
  ul {
    display: flex;
    flex-wrap: wrap;
    justify-content: end;
    gap: 0 0.9rem;
    margin: 0;
    padding: 0;
    color: var(--muted);
    list-style: none;
  }
  li b {
    color: var(--ink);
  }
  .made {
    color: var(--good);
    font-weight: 700;
  }
  .mine .made :global(svg) {
    border-radius: 50%;
    animation: cheer 0.9s 0.2s var(--ease);
  }
  @keyframes cheer {
    from {
      box-shadow: 0 0 0 0 var(--gold);
    }
    30% {
      scale: 2.2;
    }
    to {
      box-shadow: 0 0 0 1.2em transparent;
    }
  }
  .missed {
    color: var(--bad);
  }
  .total {
    font: 700 1.1em var(--font-display);
  }
  /* The titles keep their size, so the columns must make room for larger figures. */
  :global([data-large]) thead .points {
    width: 5em;
  }
  :global([data-large]) thead th:last-child {
    width: 4.2em;
  }
  :global([data-large]) .tight thead :is(.points, th:last-child) {
    width: 3.5em;
  }
  /* Long titles or large text leave a phone no room for portraits. */
  @media (max-width: 30rem) {
    .tight tbody :global(.faces),
    :global([data-large]) tbody :global(.faces) {
      display: none;
    }
  }
  @media (max-height: 30rem) {
    tbody :is(th, td) {
      height: 2.1rem;
    }
    .long tbody :is(th, td) {
      height: 1.6rem;
    }
    .long tbody .workings td {
      height: auto;
      padding-bottom: 0.1rem;
      line-height: 1.1;
    }
  }
</style>
