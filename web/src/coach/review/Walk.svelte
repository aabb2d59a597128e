<!-- @component One deal, a move at a time, with the coach's verdict on each of the seat's decisions. -->
<script lang="ts">
  import ChartLine from "@lucide/svelte/icons/chart-line";
  import ChevronLeft from "@lucide/svelte/icons/chevron-left";
  import ChevronRight from "@lucide/svelte/icons/chevron-right";
  import SkipBack from "@lucide/svelte/icons/skip-back";
  import SkipForward from "@lucide/svelte/icons/skip-forward";
  import { untrack } from "svelte";
  import { engine } from "../../engine/engine.svelte";
  import type { Replay } from "../../engine/messages";
  import { dealTitle } from "../../games";
  import { shownName } from "../../players";
  import { router } from "../../router.svelte";
  import Waiting from "../../shell/Waiting.svelte";
  import { startFromRecord } from "../../solo/start";
  import Button from "../../ui/Button.svelte";
  import IconButton from "../../ui/IconButton.svelte";
  import Notice from "../../ui/Notice.svelte";
  import Panel from "../../ui/Panel.svelte";
  import Screen from "../../ui/Screen.svelte";
  import { withCommas } from "../../words/formats";
  import { t } from "../../words/words.svelte";
  import { PRACTICE, reviewOf } from "../addresses";
  import Move from "../Move.svelte";
  import { explain } from "../problems";
  import Thinking from "../Thinking.svelte";
  import Verdict from "../Verdict.svelte";
  import { isMistake } from "../verdicts";
  import Board from "./Board.svelte";
  import Decisions from "./Decisions.svelte";
  import type { Reviewing } from "./reviewing.svelte";

  let { reviewing, deal, at }: { reviewing: Reviewing; deal: number; at?: number } = $props();

  const { id, record, review } = $derived(reviewing);
  const seat = $derived(review?.seat);
  const judged = $derived(reviewing.deal(deal));

  let replay = $state.raw<Replay>();
  let problem = $state<string>();
  const fail = (error: unknown) => (problem = explain(error));

  $effect(() => {
    if (!record || seat === undefined) return;
    const asked = { record, seat, deal };
    untrack(() => engine.call("review.steps", asked)).then((found) => (replay = found), fail);
  });

  const steps = $derived(replay?.steps ?? []);
  // Until the player steps, show the deal's first mistake, or else their first move.
  const opening = $derived(judged?.moments.find(isMistake) ?? steps.find((step) => step.seat === seat));
  const place = $derived(
    Math.max(
      0,
      steps.findIndex((step) => step.at === (at ?? opening?.at)),
    ),
  );
  const step = $derived(steps[place]);
  const moment = $derived(judged?.moments.find((one) => one.at === step?.at));

  function show(move: number | undefined) {
    if (move === undefined) return;
    at = move;
    // So that a reload, or Back from trying again, returns to this move.
    router.note(reviewOf(id, reviewing.seat, deal, at).slice(1));
  }

  function onkeydown({ key, altKey, metaKey }: KeyboardEvent) {
    const by = { ArrowLeft: -1, ArrowRight: 1 }[key];
    if (by && !altKey && !metaKey) show(steps[place + by]?.at);
  }

  const goTo = (other: number) => router.go(reviewOf(id, reviewing.seat, other).slice(1), { replace: true });

  const retry = () =>
    engine
      .call("coach.retry", { record: record!, seat: seat!, deal, at: step.at })
      .then((practice) => startFromRecord(PRACTICE, practice, { practice: true }), fail);
</script>

<svelte:window {onkeydown} />

<Screen title={review ? dealTitle(review.game, deal + 1) : t("review-title")} wide>
  {#snippet tools()}
    <IconButton
      icon={SkipBack}
      label={t("review-walk-previous-deal")}
      data-repeats
      disabled={!deal}
      onclick={() => goTo(deal - 1)}
    />
    <IconButton
      icon={SkipForward}
      label={t("review-walk-next-deal")}
      data-repeats
      disabled={deal + 1 >= (review?.finished_deals ?? 0)}
      onclick={() => goTo(deal + 1)}
    />
    <IconButton icon={ChartLine} label={t("review-walk-summary")} href={reviewOf(id, reviewing.seat)} />
  {/snippet}

  {#if problem ?? reviewing.problem}<Notice kind="problem">{problem ?? reviewing.problem}</Notice>{/if}
  {#if review && replay && step}
    {const { game } = $derived(review)}
    {#if reviewing.name}<p class="muted">{t("review-in-seat-of", { name: reviewing.name })}</p>{/if}
    <div class="walk">
      <div>
        <Board {step} {replay} better={moment && isMistake(moment) ? moment.advice.best : undefined} />
        {#if judged}
          <Decisions {game} moments={judged.moments} at={step.at} onpick={show} />
        {:else if reviewing.running}
          <Thinking />
        {/if}
      </div>
      <div aria-live="polite">
        <Panel>
          {#if moment}
            <Verdict {game} {moment} name={reviewing.name} />
          {:else}
            <p class="told">
              <bdi>{shownName(step.scene.seats[step.seat].name)}</bdi>
              <Move {game} move={step.move} phase={step.scene.phase} verb />
            </p>
            {#if step.seat === seat}
              <p class="muted">{judged ? t("review-verdict-forced") : t("review-verdict-pending")}</p>
            {/if}
          {/if}
          {#if place === steps.length - 1}
            {const points = $derived(replay.result.points)}
            <p>
              <b>{t("review-walk-end")}</b>
              {withCommas(
                ...step.scene.seats.map(({ name, seat }) =>
                  t("review-walk-gain", { name: shownName(name), points: points[seat] }),
                ),
              )}
            </p>
          {/if}
        </Panel>
      </div>
    </div>
  {:else if !problem && !reviewing.problem}
    <Waiting />
  {/if}

  {#snippet actions()}
    <Button
      icon={ChevronLeft}
      aria-label={t("review-walk-previous")}
      data-repeats
      disabled={!place}
      onclick={() => show(steps[place - 1].at)}
    />
    <Button disabled={!step} onclick={retry}>{t("review-walk-retry")}</Button>
    <Button
      kind="primary"
      icon={ChevronRight}
      aria-label={t("review-walk-next")}
      data-repeats
      disabled={place >= steps.length - 1}
      onclick={() => show(steps[place + 1].at)}
    />
  {/snippet}
</Screen>

<style>
  .walk {
    /* The height of the window that the hands leave to everything else. */
    --reserved: 36rem;

    display: grid;
    grid-template-columns: minmax(0, 1fr);
    align-items: start;
    gap: 0.5rem 1.25rem;
    margin: -0.6rem -0.4rem 0;
  }
  .walk > div {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: 0.4rem;
  }
  .told {
    display: flex;
    align-items: center;
    justify-content: space-between;
    gap: 0.75rem;
    font-size: 1.1rem;
  }
  bdi {
    font: 700 1.15rem var(--font-display);
    overflow-wrap: anywhere;
  }
  @media (min-width: 44rem) {
    .walk {
      margin: 0;
    }
  }
  /* An upright tablet has more room under the hands than beside them. */
  @media (min-width: 44rem) and (orientation: landscape) {
    .walk {
      --reserved: 16rem;

      grid-template-columns: minmax(0, 1fr) var(--side);
    }
  }
</style>
