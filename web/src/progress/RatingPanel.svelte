<!-- @component One game's rating, charted beside those of the levels. -->
<script lang="ts">
  import { untrack } from "svelte";
  import type { Rating } from "../engine/messages";
  import type { Past } from "../history/shelf";
  import { levelName } from "../levels";
  import Chart from "../table/score/Chart.svelte";
  import Panel from "../ui/Panel.svelte";
  import { t } from "../words/words.svelte";
  import { hasDiscarded } from "./discarded";
  import NextLevel from "./NextLevel.svelte";
  import { ratingOf, resultsOf } from "./refresh";

  /** `games` are the finished ones of this `game`, newest first. */
  let { game, games }: { game: string; games: Past[] } = $props();

  let rating = $state.raw<Rating | null>();

  $effect(() => {
    const asked = [game, resultsOf(game, games)] as const;
    // The statistics above it report an engine that fails.
    untrack(() => ratingOf(...asked)).then(
      (found) => (rating = found),
      () => {},
    );
  });
</script>

{#if rating !== undefined}
  <Panel title={t("rating-title")}>
    {#if rating}
      {const { value, error, provisional, trail, anchors, met_former_levels, suggestion } = $derived(rating)}
      <p data-rating>
        <b>{value}</b>
        {#if provisional}<span class="muted">{t("rating-provisional")}</span>{/if}
      </p>
      <Chart
        floating
        label={t("rating-chart", { first: trail[0], last: value })}
        lines={[
          { name: t("you"), totals: trail, mine: true },
          ...Object.entries(anchors).map(([level, anchor]) => ({
            name: levelName(level),
            totals: trail.map(() => anchor),
            mine: false,
          })),
        ]}
      />
      {#if suggestion}<NextLevel {game} {suggestion} />{/if}
      <p class="muted">
        {t("rating-from", { games: trail.length - 1, error, discarded: hasDiscarded(game) })}
      </p>
      {#if met_former_levels}<p class="muted">{t("rating-former-levels")}</p>{/if}
    {:else}
      <p class="muted">{t("rating-none")}</p>
    {/if}
  </Panel>
{/if}

<style>
  b {
    font: 700 2rem/1 var(--font-display);
  }
</style>
