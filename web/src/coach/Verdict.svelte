<!-- @component What the coach makes of one decision. -->
<script lang="ts">
  import type { Moment } from "../engine/messages";
  import { coach } from "../text/coach";
  import Fold from "../ui/Fold.svelte";
  import Mark from "./Mark.svelte";
  import Move from "./Move.svelte";
  import Outlooks from "./Outlooks.svelte";
  import { gradeOf, isMistake, isRight } from "./verdicts";
  import { pointsIn } from "./wording";

  /** `who` chose the move, if that wasn't the reader. */
  let { game, moment, who }: { game: string; moment: Moment; who?: string } = $props();

  const text = coach.verdict;
  const { played, drawback, advice } = $derived(moment);
  const grade = $derived(gradeOf(moment));
  const why = $derived(advice.reason ?? advice.odds);
</script>

<div class="head" data-verdict={grade}>
  <Mark verdict={grade} />
  <p>
    <strong>{text[grade]}</strong>
    {#if isMistake(moment)}<span>{text.cost(moment, pointsIn(game))}</span>{/if}
    {#if moment.doubtful}<span>{text.doubtfulNote}</span>{/if}
  </p>
</div>
<dl>
  <div>
    <dt><small><bdi>{text.chose(who)}</bdi></small><Move {game} move={played} phase={advice.phase} /></dt>
    <dd>{grade === "best" ? why : grade === "close" ? text.closeNote : drawback}</dd>
  </div>
  {#if !isRight(moment)}
    <div class="better">
      <dt>
        <small>{moment.doubtful ? text.preferred : text.better}</small>
        <Move {game} move={advice.best} phase={advice.phase} />
      </dt>
      <dd data-reason>{why}</dd>
    </div>
  {/if}
</dl>
{#if advice.outlooks.length}
  <div class="more"><Fold title={coach.hint.more}><Outlooks {game} {advice} {played} /></Fold></div>
{/if}

<style>
  .head {
    display: flex;
    align-items: center;
    gap: 0.7rem;
  }
  .more {
    margin-block: -0.7rem;
  }
  strong {
    display: block;
    font: 700 1.15rem/1.2 var(--font-display);
  }
  span {
    display: block;
    color: var(--muted);
    line-height: 1.3;
  }
  dl {
    display: grid;
    grid-template-columns: auto minmax(0, 1fr);
    gap: 0.4rem 0.8rem;
    margin: 0;
  }
  dl div {
    display: grid;
    grid-column: 1 / -1;
    grid-template-columns: subgrid;
    align-items: center;
    padding: 0.45rem 0.7rem 0.55rem;
    border-radius: var(--radius);
    background: var(--sunken);
  }
  dl .better {
    background: var(--accent-wash);
  }
  dt {
    display: grid;
    justify-items: center;
    gap: 0.1rem;
    font-size: 1.1rem;
  }
  small {
    color: var(--muted);
    font-weight: 600;
  }
  dd {
    margin: 0;
    line-height: 1.3;
    overflow-wrap: anywhere;
  }
</style>
