<!-- @component Every line of a pad, under a chart of the totals. It never scrolls sideways. -->
<script lang="ts">
  import type { PadSheet } from "../engine/messages";
  import Chart from "../table/score/Chart.svelte";
  import Notice from "../ui/Notice.svelte";
  import Panel from "../ui/Panel.svelte";
  import { say, t } from "../words/words.svelte";
  import LinesAcross from "./LinesAcross.svelte";
  import LinesDown from "./LinesDown.svelte";

  let { sheet, oncorrect }: { sheet: PadSheet; oncorrect: (line: number) => void } = $props();

  const { sides, rows } = $derived(sheet);
  const lines = $derived(
    sides.map(({ name, start, place }, side) => ({
      name: say(name),
      totals: [start, ...rows.map(({ totals }) => totals[side])],
      mine: place === 1,
    })),
  );

  let room = $state(0);
  /** The width of the lines when they were last laid across. */
  let across = $state(0);
</script>

{#if rows.length}
  <Panel title={t("scorepad-sheet")}>
    {#if sheet.beyond_the_end}<Notice>{t("scorepad-beyond", { lines: sheet.beyond_the_end })}</Notice>{/if}
    <Chart {lines} direction={sheet.direction} --chart-height="{Math.max(10, sides.length * 1.3)}rem" />
    <p class="muted">{t("scorepad-sheet-hint")}</p>
    <div bind:offsetWidth={room}>
      {#if across <= room}
        <LinesAcross {sheet} {oncorrect} bind:width={across} />
      {:else}
        <LinesDown {sheet} {oncorrect} />
      {/if}
    </div>
  </Panel>
{/if}

<style>
  div {
    margin-inline: -0.4rem;
    /* A table that is too wide would widen a phone's window before it could be measured. */
    overflow-x: clip;
    font-variant-numeric: tabular-nums;
  }
</style>
