<!-- @component A tile for each deal, with its points and a dot for each mistake. -->
<script lang="ts">
  import type { Review } from "../../engine/messages";
  import { dealTitle } from "../../games";
  import { t } from "../../words/words.svelte";
  import { reviewOf } from "../addresses";
  import { isMistake } from "../verdicts";
  import { gainIn } from "../wording";

  let { id, seat, review }: { id: string; seat: number | null; review: Review } = $props();
</script>

<ol>
  {#each { length: review.finished_deals }, number (number)}
    {const judged = $derived(review.deals.find(({ deal }) => deal === number))}
    {const mistakes = $derived(judged?.moments.filter(isMistake) ?? [])}
    {const name = $derived(dealTitle(review.game, number + 1))}
    <li>
      <a href={reviewOf(id, seat, number)} class={{ waiting: !judged }}>
        <span class="spoken">
          {judged ? t("review-deal-label", { deal: name, mistakes: mistakes.length }) : name}
        </span>
        <b aria-hidden="true">{number + 1}</b>
        <small>{judged ? gainIn(review.game)(judged.split.lead) : ""}</small>
        <span class="dots">
          {#each mistakes.slice(0, 4) as { at, verdict } (at)}<i class={verdict}></i>{/each}
        </span>
      </a>
    </li>
  {/each}
</ol>

<style>
  ol {
    display: grid;
    grid-template-columns: repeat(auto-fill, minmax(3.2rem, 1fr));
    gap: 0.4rem;
    margin: 0;
    padding: 0;
    list-style: none;
  }
  a {
    position: relative;
    display: grid;
    grid-template-rows: 1.4rem 1.1rem 0.6rem;
    place-items: center;
    padding: 0.3rem 0;
    border: 1px solid var(--line);
    border-radius: var(--radius);
    background: var(--sunken);
    color: inherit;
    text-decoration: none;
  }
  a:hover {
    background: var(--accent-wash);
  }
  .waiting {
    border-style: dashed;
    background: none;
  }
  b {
    font-family: var(--font-display);
  }
  small {
    color: var(--muted);
  }
  .dots {
    display: flex;
    gap: 2px;
  }
  i {
    width: 0.45rem;
    height: 0.45rem;
    border-radius: 50%;
    background: var(--series-1);
  }
  .blunder {
    background: var(--bad);
  }
</style>
