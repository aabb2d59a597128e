<!-- @component The three mistakes that cost most, each a link to its move. -->
<script lang="ts">
  import ArrowRight from "@lucide/svelte/icons/arrow-right";
  import ChevronRight from "@lucide/svelte/icons/chevron-right";
  import type { Review } from "../../engine/messages";
  import { dealTitle } from "../../games";
  import { say, t } from "../../words/words.svelte";
  import { reviewOf } from "../addresses";
  import Move from "../Move.svelte";
  import { costOf, shortCostOf } from "../wording";

  let { id, seat, review }: { id: string; seat: number | null; review: Review } = $props();

  const { game } = $derived(review);
</script>

<ol data-costliest>
  {#each review.costliest as moment (`${moment.deal} ${moment.at}`)}
    {const { deal, at, played, advice } = $derived(moment)}
    <li>
      <a href={reviewOf(id, seat, deal, at)}>
        <span class="when">
          <b>{shortCostOf(game, moment)}</b>
          <small>{dealTitle(game, deal + 1)}</small>
        </span>
        <span class="what">
          <span class="moves">
            <Move {game} move={played} phase={advice.phase} verb />
            <span class="moves">
              <ArrowRight size="1em" role="img" aria-label={t("review-verdict-better")} />
              <Move {game} move={advice.best} phase={advice.phase} />
            </span>
          </span>
          <small>{say(advice.reason ?? advice.odds) || costOf(game, moment)}</small>
        </span>
        <ChevronRight size="1.2em" aria-hidden="true" />
      </a>
    </li>
  {/each}
</ol>

<style>
  ol {
    display: grid;
    gap: 0.5rem;
    margin: 0;
    padding: 0;
    list-style: none;
  }
  a {
    display: grid;
    grid-template-columns: 3.9rem minmax(0, 1fr) auto;
    align-items: center;
    gap: 0.5rem;
    padding: 0.6rem 0.4rem 0.6rem 0.6rem;
    border-radius: var(--radius);
    background: var(--sunken);
    color: inherit;
    text-decoration: none;
  }
  a:hover {
    background: var(--accent-wash);
  }
  .when,
  .what {
    display: grid;
    gap: 0.2rem;
  }
  .when {
    gap: 0;
    text-align: center;
  }
  b {
    color: var(--bad);
    font: 700 1.05rem var(--font-display);
  }
  .moves {
    display: flex;
    flex-wrap: wrap;
    align-items: center;
    gap: 0.25rem 0.45rem;
  }
  small {
    color: var(--muted);
    line-height: 1.3;
    overflow-wrap: anywhere;
  }
</style>
