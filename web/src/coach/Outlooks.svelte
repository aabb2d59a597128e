<!-- @component The figures behind a piece of advice: each choice's chances, and the tricks to expect. -->
<script lang="ts">
  import type { Advice } from "../engine/messages";
  import { asPercent } from "../words/formats";
  import { say, t } from "../words/words.svelte";
  import Move from "./Move.svelte";
  import Tricks from "./Tricks.svelte";
  import { gainIn, pointsIn, wordingOf } from "./wording";

  let { game, advice, played }: { game: string; advice: Advice; played?: string[] } = $props();

  const { outlooks, phase } = $derived(advice);
  const { aims, netPoints } = $derived(wordingOf(game));
  const aim = $derived(aims[advice.aim]);
</script>

<!-- A review from a file may have none. -->
{#if outlooks.length}
  <table data-outlooks>
    <caption class="spoken">{t("hint-figures-caption")}</caption>
    <thead>
      <tr>
        <th scope="col">{t("hint-figures-choice")}</th>
        {#if aim?.heading}<th scope="col">{say(aim.heading)}</th>{/if}
        <th scope="col">{netPoints ? t("hint-figures-lead") : t("hint-figures-points")}</th>
        <th scope="col">{t("hint-figures-win")}</th>
      </tr>
    </thead>
    <tbody>
      {#each outlooks as { move, success, points, lead, win_chance, close }, rank (move.join())}
        {const tag = $derived(
          rank === 0
            ? t("hint-figures-best")
            : move.join() === played?.join()
              ? t("hint-figures-yours")
              : close && t("hint-figures-close"),
        )}
        <tr class={{ best: rank === 0 }}>
          <th scope="row">
            <Move {game} {move} {phase} />
            {#if tag}<small>{tag}</small>{/if}
          </th>
          {#if aim?.heading}<td>{success === null ? t("hint-figures-unknown") : asPercent(success)}</td>{/if}
          <td>{netPoints ? gainIn(game)(lead) : pointsIn(game)(points)}</td>
          <td>{asPercent(win_chance)}</td>
        </tr>
      {/each}
    </tbody>
  </table>
  {#if aim && outlooks[0].tricks.length}<Tricks title={say(aim.tricks)} chances={outlooks[0].tricks} />{/if}
  {#if aim?.footnote}<small>{say(aim.footnote)}</small>{/if}
  {#if netPoints}<small>{t("hint-figures-net")}</small>{/if}
{/if}

<style>
  table {
    width: 100%;
    border-spacing: 0;
    font-size: clamp(16px, 4.1vw, 1em);
    font-variant-numeric: tabular-nums;
    text-align: right;
  }
  thead th {
    padding: 0 0.35rem 0.25rem;
    color: var(--muted);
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
    padding: 0 0.35rem;
  }
  /* The titles wrap, and leave the move its room. */
  thead th + th {
    width: 1%;
    padding-left: 0.6rem;
  }
  .best > * {
    background: var(--accent-wash);
    font-weight: 700;
  }
  small {
    color: var(--muted);
    font-weight: 500;
  }
  th small {
    margin-left: 0.25rem;
  }
</style>
