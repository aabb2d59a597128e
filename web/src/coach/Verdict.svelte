<!-- @component What the coach makes of one decision. -->
<script lang="ts">
  import type { Moment } from "../engine/messages";
  import { who } from "../players";
  import Fold from "../ui/Fold.svelte";
  import { say, t } from "../words/words.svelte";
  import Mark from "./Mark.svelte";
  import Move from "./Move.svelte";
  import Outlooks from "./Outlooks.svelte";
  import { gradeOf, isMistake, isRight } from "./verdicts";
  import { costOf } from "./wording";

  /** `name` chose the move, if that wasn't the reader. */
  let { game, moment, name }: { game: string; moment: Moment; name?: string } = $props();

  const { played, drawback, advice } = $derived(moment);
  const grade = $derived(gradeOf(moment));
  const why = $derived(say(advice.reason ?? advice.odds));
</script>

<div class="head" data-verdict={grade}>
  <Mark verdict={grade} />
  <p>
    <strong>{t("review-verdict", { grade })}</strong>
    {#if isMistake(moment)}<span>{costOf(game, moment)}</span>{/if}
    {#if moment.doubtful}<span>{t("review-verdict-doubtful-note")}</span>{/if}
  </p>
</div>
<dl>
  <div>
    <dt>
      <small><bdi>{t("review-verdict-chose", { who: who(name) })}</bdi></small><Move
        {game}
        move={played}
        phase={advice.phase}
      />
    </dt>
    <dd>{grade === "best" ? why : grade === "close" ? t("review-verdict-close-note") : say(drawback)}</dd>
  </div>
  {#if !isRight(moment)}
    <div class="better">
      <dt>
        <small>{moment.doubtful ? t("review-verdict-preferred") : t("review-verdict-better")}</small>
        <Move {game} move={advice.best} phase={advice.phase} />
      </dt>
      <dd data-reason>{why}</dd>
    </div>
  {/if}
</dl>

<div class="more"><Fold title={t("hint-more")}><Outlooks {game} {advice} {played} /></Fold></div>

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
