<!-- @component For the statistics: what the player's decisions cost a deal, game by game. -->
<script lang="ts">
  import GraduationCap from "@lucide/svelte/icons/graduation-cap";
  import Button from "../ui/Button.svelte";
  import Panel from "../ui/Panel.svelte";
  import { dateAndTime } from "../words/formats";
  import { t } from "../words/words.svelte";
  import { reviewOf } from "./addresses";
  import type { Digest } from "./digest";
  import { reviews } from "./store";
  import { pointsIn } from "./wording";

  /** `games` are the finished ones of this `game`, newest first. */
  let { game, games }: { game: string; games: { id: string; finishedAt: number }[] } = $props();

  const MOST_SHOWN = 30;
  const points = $derived(pointsIn(game));
  let stored = $state.raw<Digest[]>();
  void reviews.digests().then((found) => (stored = found));

  const losses = $derived.by(() => {
    const byGame = new Map(stored?.map(({ id, lost }) => [id, lost]));
    return games.flatMap(({ id, finishedAt }) => {
      const lost = byGame.get(id) ?? null;
      return lost === null ? [] : { id, finishedAt, lost };
    });
  });
  const reviewed = $derived(new Set(losses.map(({ id }) => id)));
  const shown = $derived(losses.slice(0, MOST_SHOWN).reverse());
  const most = $derived(Math.max(0.1, ...shown.map(({ lost }) => lost)));
  const average = $derived(shown.reduce((sum, { lost }) => sum + lost, 0) / shown.length);
  const next = $derived(games.find(({ id }) => !reviewed.has(id)));
</script>

{#if stored}
  <Panel title={t("review-lost-title")}>
    {#if shown.length}
      <p>
        <b>{t("review-lost-average", { points: points(average) })}</b>
        <span class="muted">{t("review-lost-about", { games: shown.length })}</span>
      </p>
      <ol data-points-lost>
        {#each shown as { id, finishedAt, lost } (id)}
          {const label = $derived(
            t("review-lost-game", { date: dateAndTime(finishedAt), points: points(lost) }),
          )}
          <li title={label}>
            <span class="spoken">{label}</span>
            {#if shown.length <= 10}<small aria-hidden="true">{points(lost)}</small>{/if}
            <i style:height="{(5 * lost) / most}rem"></i>
          </li>
        {/each}
      </ol>
    {:else}
      <p class="muted">{t("review-lost-none")}</p>
    {/if}
    {#if next}
      <Button icon={GraduationCap} href={reviewOf(next.id)}>
        {shown.length ? t("review-lost-next") : t("review-lost-first")}
      </Button>
    {/if}
  </Panel>
{/if}

<style>
  b {
    display: block;
  }
  ol {
    display: flex;
    align-items: end;
    gap: 3px;
    margin: 0;
    padding: 0;
    border-bottom: 1px solid var(--edge);
    list-style: none;
  }
  li {
    position: relative;
    display: grid;
    flex: 0 1 2.5rem;
    min-width: 0;
    text-align: center;
  }
  i {
    min-height: 2px;
    border-radius: 0.25rem 0.25rem 0 0;
    background: var(--series-1);
  }
</style>
