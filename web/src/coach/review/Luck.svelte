<!-- @component A seat's lead through the game, split into what luck brought and what its decisions cost. -->
<script lang="ts">
  import type { Review, Split } from "../../engine/messages";
  import { who } from "../../players";
  import Chart from "../../table/score/Chart.svelte";
  import { t } from "../../words/words.svelte";
  import { gainIn, wordingOf } from "../wording";

  let { review, name }: { review: Review; name?: string } = $props();

  const PARTS = ["cards", "fall", "bidding", "play", "lead"] as const;
  const hasBids = $derived(wordingOf(review.game).biddingPhases.length > 0);
  const parts = $derived(PARTS.filter((part) => hasBids || part !== "bidding"));

  function line(name: string, part: (split: Split) => number, mine = false) {
    let total = 0;
    const totals = review.deals.map(({ split }) => Math.round(10 * (total += part(split))) / 10);
    return { name, totals: [0, ...totals], mine };
  }

  const lines = $derived([
    line(t("review-lines-lead"), ({ lead }) => lead, true),
    line(t("review-lines-decisions"), ({ bidding, play }) => bidding + play),
    line(t("review-lines-luck"), ({ cards, fall }) => cards + fall),
  ]);
  const largest = $derived(Math.max(1, ...PARTS.map((part) => Math.abs(review.split[part]))));
</script>

<Chart {lines} />
<dl>
  {#each parts as part (part)}
    {const value = $derived(review.split[part])}
    <div class={part}>
      <dt>{t("review-luck-part", { part, who: who(name) })}</dt>
      <dd class="bar" aria-hidden="true">
        <i style:width="{(50 * Math.abs(value)) / largest}%" style:translate={value < 0 ? "-100%" : null}></i>
      </dd>
      <dd>{gainIn(review.game)(value)}</dd>
    </div>
  {/each}
</dl>
<small class="muted">{t("review-luck-note")}</small>

<style>
  dl {
    margin: 0;
  }
  div {
    display: grid;
    grid-template-columns: minmax(0, 1fr) 20% 2.8rem;
    align-items: center;
    gap: 0.4rem;
    min-height: 1.9rem;
  }
  dd {
    margin: 0;
    font-variant-numeric: tabular-nums;
    font-weight: 650;
    text-align: right;
  }
  .bar {
    display: grid;
    align-items: center;
    align-self: stretch;
    background: linear-gradient(var(--line) 0 0) center / 1px 100% no-repeat;
  }
  i {
    height: 0.7rem;
    margin-left: 50%;
    border-radius: 2px;
    background: var(--series-2);
  }
  :is(.bidding, .play) i {
    background: var(--series-1);
  }
  .lead {
    border-top: 1px solid var(--line);
    font-weight: 650;
  }
  .lead i {
    background: var(--series-0);
  }
</style>
