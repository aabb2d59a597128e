<!-- @component A side's total after a line, ringed if its bid was made, with the points and the reason for them. -->
<script lang="ts">
  import type { PadRow } from "../engine/messages";
  import { asGain, asScore } from "../words/formats";
  import { say, t } from "../words/words.svelte";

  let { row, side }: { row: PadRow; side: number } = $props();

  const points = $derived(row.points[side]);
  const made = $derived(row.made[side]);
</script>

<b class={{ made }}>{asScore(row.totals[side])}</b>
<small>{asGain(points)}</small>
<small class="reason">
  {say(row.cells[side])}
  {#if made !== null}<span class="spoken">{made ? t("scores-made") : t("scores-missed")}</span>{/if}
</small>

<style>
  b {
    padding-inline: 0.25rem;
    border: 1px solid transparent;
    border-radius: 0.7rem;
  }
  .made {
    border-color: var(--good);
    background: var(--accent-wash);
  }
  small {
    position: relative;
    display: block;
    color: var(--muted);
    font-size: max(16px, 0.9rem);
    font-weight: 500;
  }
  /* In a row it comes first, or it would run together with the points. */
  .reason {
    order: -1;
  }
</style>
