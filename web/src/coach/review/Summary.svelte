<!-- @component Where a game's points went. It fills in as the deals are judged. -->
<script lang="ts">
  import { engine } from "../../engine/engine.svelte";
  import type { Review } from "../../engine/messages";
  import { gameNamed } from "../../games";
  import { shownName, who } from "../../players";
  import { router } from "../../router.svelte";
  import Waiting from "../../shell/Waiting.svelte";
  import Button from "../../ui/Button.svelte";
  import Columns from "../../ui/Columns.svelte";
  import Notice from "../../ui/Notice.svelte";
  import Panel from "../../ui/Panel.svelte";
  import Screen from "../../ui/Screen.svelte";
  import { t } from "../../words/words.svelte";
  import { reviewOf } from "../addresses";
  import Banner from "../Banner.svelte";
  import { isMistake } from "../verdicts";
  import { pointsIn } from "../wording";
  import Working from "../Working.svelte";
  import Costliest from "./Costliest.svelte";
  import Deals from "./Deals.svelte";
  import Luck from "./Luck.svelte";
  import type { Reviewing } from "./reviewing.svelte";

  let { reviewing }: { reviewing: Reviewing } = $props();

  const { id, seat, name, review, complete, running, problem } = $derived(reviewing);
  const moments = $derived(review?.deals.flatMap((deal) => deal.moments) ?? []);

  const outcome = ({ winners, seat }: Review) =>
    t("review-outcome", {
      how: !winners.length ? "unfinished" : winners.includes(seat) ? "won" : "lost",
      who: who(name),
    });

  function storyOf({ game, split, costliest }: Review): string {
    const points = pointsIn(game);
    const luck = split.cards + split.fall;
    const lost = points(-split.bidding - split.play);
    return t("review-story", {
      who: who(name),
      luck: luck < 0 ? "cost" : gameNamed(game).direction > 0 ? "gave" : "saved",
      by: points(Math.abs(luck)),
      loss: lost !== points(0) ? "points" : costliest.length ? "chance" : "nothing",
      lost,
    });
  }

  function lookAt(other: number) {
    router.go(reviewOf(id, other === review?.own_seat ? null : other).slice(1), { replace: true });
  }
</script>

<Screen title={t("review-title")} wide>
  {#if problem}<Notice kind="problem">{problem}</Notice>{/if}
  {#if review?.finished_deals}
    {const { game, deals, finished_deals, costliest } = $derived(review)}
    <Columns>
      {#snippet first()}
        <Banner title={outcome(review)}>
          {#if complete}
            <p data-reviewed>{storyOf(review)}</p>
            <small>
              {t("review-tally", { decisions: moments.length, mistakes: moments.filter(isMistake).length })}
            </small>
          {:else}
            <Working
              label={t("review-progress", {
                word: gameNamed(game).dealWord,
                done: deals.length,
                deals: finished_deals,
              })}
              done={deals.length / finished_deals}
            >
              <Button kind="glass" onclick={() => (running ? reviewing.stop() : reviewing.start())}>
                {running ? t("review-stop") : t("review-go-on")}
              </Button>
            </Working>
          {/if}
        </Banner>
        {#if running && !complete && engine.fetching}<Waiting />{/if}
        {#if deals.length}
          <Panel title={complete ? t("review-costliest") : t("review-so-far")}>
            {#if costliest.length}
              <Costliest {id} {seat} {review} />
            {:else}
              <p class="muted">{complete ? t("review-flawless") : t("review-none-yet")}</p>
            {/if}
          </Panel>
        {/if}
      {/snippet}
      {#snippet second()}
        {#if deals.length}<Panel title={t("review-luck")}><Luck {review} {name} /></Panel>{/if}
        <Panel title={t("review-deals")}><Deals {id} {seat} {review} /></Panel>
        <label>
          {t("review-seat")}
          <select value={String(review.seat)} onchange={(event) => lookAt(Number(event.currentTarget.value))}>
            {#each review.names as name, place (place)}<option value={String(place)}>
                {shownName(name)}
              </option>{/each}
          </select>
        </label>
      {/snippet}
    </Columns>
  {:else if review}
    <Notice>{t("review-nothing")}</Notice>
  {:else if !problem}
    <Waiting />
  {/if}
</Screen>

<style>
  label {
    display: flex;
    align-items: center;
    justify-content: space-between;
    gap: 1rem;
    padding-inline: 0.5rem;
    font-weight: 600;
  }
  select {
    min-width: 0;
  }
</style>
