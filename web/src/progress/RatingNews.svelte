<!-- @component What the game that has just ended in `slot` did to the player's rating, and what that means. -->
<script lang="ts">
  import { onDestroy, untrack } from "svelte";
  import { engine } from "../engine/engine.svelte";
  import type { Rating } from "../engine/messages";
  import { levelName } from "../levels";
  import { file } from "../solo/file";
  import { idOf, isOwn } from "../storage/records";
  import { saves } from "../storage/saves";
  import { t } from "../words/words.svelte";
  import Ladder from "./Ladder.svelte";
  import NextLevel from "./NextLevel.svelte";
  import { pastGames, ratingOf, resultsOf } from "./refresh";
  import { rungOf } from "./rungs";

  let { slot, game }: { slot: string; game: string } = $props();

  const job = new AbortController();
  const { signal } = job;
  let cause = $state<string | null>(null);
  let rating = $state.raw<Rating | null>(null);

  async function find() {
    await file(slot);
    const { record } = saves.read(slot)!;
    if (!isOwn(record)) return void (cause = "someone-else");
    const all = await pastGames(signal);
    const at = all.findIndex(({ id }) => id === idOf(record));
    const results = resultsOf(game, all.slice(at), all[at].finishedAt);
    cause = await engine.call("history.why_unrated", results, { signal });
    if (!cause) rating = await ratingOf(game, results, signal);
  }

  function change({ value, trail }: Rating): string {
    const points = value - trail.at(-2)!;
    if (trail.length === 2) return t("rating-first");
    return points > 0
      ? t("rating-up", { points })
      : points < 0
        ? t("rating-down", { points: -points })
        : t("rating-same");
  }

  function meaning({ value, anchors }: Rating): string {
    const [names, rung] = [Object.keys(anchors).map(levelName), rungOf(value, Object.values(anchors))];
    const [lower, upper] = [names[Math.floor(rung)], names[Math.ceil(rung)]];
    if (rung < 0) return t("rating-below", { level: names[0] });
    if (lower === upper) return t("rating-level", { level: lower });
    return upper ? t("rating-between", { lower, upper }) : t("rating-above", { level: lower });
  }

  // Where the game could not be stored, the page says so already.
  untrack(find).catch(() => {});
  onDestroy(() => job.abort());
</script>

<div class="news">
  <div role="status" data-rating>
    {#if rating}
      {const { value, provisional, anchors } = $derived(rating)}
      <p class="figure">{change(rating)} <b>{value}</b></p>
      {#if !rating.suggestion?.timely}<div class="ladder"><Ladder {value} {anchors} /></div>{/if}
      <p class="muted">{meaning(rating)} {provisional ? t("rating-early") : ""}</p>
    {:else if cause}
      <p class="unrated muted">{t("rating-unrated", { cause })}</p>
    {/if}
  </div>
  {#if rating?.suggestion?.timely}<NextLevel {game} suggestion={rating.suggestion} />{/if}
</div>

<style>
  .news,
  [role="status"] {
    display: grid;
    align-content: center;
    gap: calc(0.35 * var(--gap));
  }
  /* Its room is kept, so that the buttons stay put when it comes. */
  .news {
    min-height: calc(4em + 2.6 * var(--gap));
    padding: calc(0.6 * var(--gap)) 0.75em 0 0.5em;
    border-top: 1px solid var(--line);
    line-height: 1.25;
  }
  .figure {
    display: flex;
    align-items: baseline;
    justify-content: space-between;
    gap: 0.6em;
    font-weight: 600;
  }
  b {
    font: 700 1.2em/1 var(--font-display);
  }
  p.muted {
    font-size: clamp(16px, 2dvh, 1em);
    text-wrap: pretty;
  }
  p.unrated {
    text-align: center;
    text-wrap: balance;
  }
  /* A low window has room for the picture only beside a few standings. */
  @media (max-height: 46rem) {
    :global(.full) .news {
      min-height: 4.4em;
    }
    :global(.full) .ladder {
      display: none;
    }
  }
</style>
