<!-- @component How a deal came out. The table waits until it is closed. -->
<script lang="ts">
  import Check from "@lucide/svelte/icons/check";
  import X from "@lucide/svelte/icons/x";
  import { onMount, type Snippet } from "svelte";
  import type { Scene, SheetRow, Summary } from "../../engine/messages";
  import Button from "../../ui/Button.svelte";
  import Notice from "../../ui/Notice.svelte";
  import { asGain, asScore } from "../../words/formats";
  import { say, t } from "../../words/words.svelte";
  import { sidesOf } from "../sides";
  import { sound } from "../sounds";
  import Counted from "./Counted.svelte";
  import Excuses from "./Excuses.svelte";
  import Faces from "./Faces.svelte";
  import Feat from "./Feat.svelte";
  import Outcome from "./Outcome.svelte";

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

  const { title, note, good, feat, columns, workings, excuses } = $derived(summary);
  const sides = $derived(sidesOf(scene));
  const explained = $derived(sides.filter(({ seat }) => workings[seat].length));
  const marked = $derived(row.made.some((made) => made !== null));
  const headings = $derived([
    ...columns.map(({ title }) => say(title)),
    t("scores-points"),
    t("scores-total"),
  ]);
  /** Several long headings would leave the names no room, so they are broken. */
  const wordy = $derived(headings.filter(({ length }) => length > 6).length > 1);
  /** Of the table's width, in percent. */
  const namesShare = $derived((marked ? 66 : 58) - 12 * columns.length);
  // A sum may run to a second line, and an excuse usually does.
  const lines = $derived(sides.length + 1.5 * explained.length + 2 * excuses.length);

  onMount(() => {
    if (good !== null) sound(good ? (feat ? "won" : "made") : "missed");
  });
</script>

{#snippet sky()}<Feat feat={feat!} />{/snippet}

<Outcome title={say(title)} note={say(note)} {lines} picture={feat ? sky : undefined}>
  <table data-summary>
    <thead class={{ wordy }}>
      <tr>
        <th scope="col"><span class="spoken">{t("scores-player")}</span></th>
        {#each headings as heading, column (column)}<th scope="col">{heading}</th>{/each}
      </tr>
    </thead>
    {#each sides as side (side.seat)}
      {const made = $derived(row.made[side.seat])}
      {const points = $derived(row.points[side.seat])}
      <tbody class={{ mine: side.mine, made }}>
        <tr>
          <th scope="row" style:width="{namesShare}%">
            <div>
              <Faces {side} />
              {#if made !== null}
                {const Mark = $derived(made ? Check : X)}
                <Mark
                  size="1em"
                  strokeWidth={4}
                  role="img"
                  aria-label={made ? t("scores-made") : t("scores-missed")}
                />
              {/if}
            </div>
          </th>
          {#each columns as { cells }, column (column)}<td class="muted">{say(cells[side.seat])}</td>{/each}
          <td class="points">{asGain(points)}</td>
          <td class="total" style:--figures={asScore(row.scores[side.seat]).length}>
            <Counted from={row.scores[side.seat] - points} value={row.scores[side.seat]} />
          </td>
        </tr>
        {#if workings[side.seat].length}
          <tr>
            <td class="workings" colspan={columns.length + 3}>
              <ul>
                {#each workings[side.seat] as { text, points }, line (line)}
                  <li><bdi>{say(text)}</bdi> <b>{asGain(points)}</b></li>
                {/each}
              </ul>
            </td>
          </tr>
        {/if}
      </tbody>
    {/each}
  </table>
  <Excuses {scene} {excuses} />
  {#if refusal}<Notice kind="problem">{refusal}</Notice>{/if}
  {#snippet actions()}
    {#if onundo}<Button kind="quiet" onclick={onundo}>{t("felt-bar-undo")}</Button>{/if}
    {#if !row.thrown_in}{@render more?.(row)}{/if}
    <Button kind="primary" data-next data-main onclick={onnext}>
      {scene.winners.length ? t("scores-see-result") : say(summary.go_on)}
    </Button>
  {/snippet}
</Outcome>

<style>
  table {
    width: 100%;
    border-spacing: 0;
    /* A narrow phone has no room for four columns of large text. */
    font-size: clamp(16px, 5cqi, 1em);
    font-variant-numeric: tabular-nums;
    line-height: 1.2;
    text-align: right;
  }
  th,
  td {
    padding: 0 0 0 8px;
  }
  tr > :first-child {
    padding-left: 8px;
  }
  tr > :last-child {
    padding-right: 8px;
  }
  .wordy th {
    max-width: max(56px, 16cqi);
    overflow-wrap: break-word;
  }
  thead th {
    padding-bottom: 0.3em;
    color: var(--muted);
    font-size: 16px;
    font-weight: 500;
    vertical-align: bottom;
  }
  /* The figures take the width that they need, even if that leaves the names less than their share. */
  tbody th {
    max-width: 0;
    height: var(--row);
  }
  td {
    white-space: nowrap;
  }
  .mine {
    background: var(--sunken);
    clip-path: inset(0 round 0.7rem);
  }
  th div {
    display: flex;
    align-items: center;
    gap: 0.3em;
  }
  th div > :global(svg) {
    flex: none;
    padding: 0.17em;
    border-radius: 50%;
    background: var(--bad);
    color: var(--surface);
  }
  .made th div > :global(svg) {
    background: var(--good);
  }
  .points {
    font-weight: 650;
  }
  .total {
    box-sizing: content-box;
    /* The columns stay still while it counts. */
    min-width: calc(var(--figures) * 1ch);
    font: 700 1.15em var(--font-display);
  }
  .workings {
    padding-bottom: 0.4em;
    font-size: 16px;
    text-align: left;
    white-space: normal;
  }
  li:not(:last-child)::after {
    content: ",";
  }
  ul {
    display: flex;
    flex-wrap: wrap;
    gap: 0 0.9em;
    margin: 0;
    padding: 0;
    color: var(--muted);
    list-style: none;
    overflow-wrap: anywhere;
  }
  li b {
    color: var(--ink);
    font-weight: 600;
  }
</style>
