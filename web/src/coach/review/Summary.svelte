<!-- @component Where a game's points went. It fills in as the deals are judged. -->
<script lang="ts">
  import { engine } from "../../engine/engine.svelte";
  import type { Review } from "../../engine/messages";
  import { router } from "../../router.svelte";
  import Waiting from "../../shell/Waiting.svelte";
  import { coach } from "../../text/coach";
  import Button from "../../ui/Button.svelte";
  import Columns from "../../ui/Columns.svelte";
  import Notice from "../../ui/Notice.svelte";
  import Panel from "../../ui/Panel.svelte";
  import Screen from "../../ui/Screen.svelte";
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

  const text = coach.review;
  const { id, seat, who, review, complete, running, problem } = $derived(reviewing);
  const moments = $derived(review?.deals.flatMap((deal) => deal.moments) ?? []);

  const outcome = ({ winners, seat }: Review) =>
    text.outcome(!winners.length ? "unfinished" : winners.includes(seat) ? "won" : "lost", who);

  function lookAt(other: number) {
    router.go(reviewOf(id, other === review?.own_seat ? null : other).slice(1), { replace: true });
  }
</script>

<Screen title={text.title} wide>
  {#if problem}<Notice kind="problem">{problem}</Notice>{/if}
  {#if review?.finished_deals}
    {const { game, deals, finished_deals, costliest } = $derived(review)}
    <Columns>
      {#snippet first()}
        <Banner title={outcome(review)}>
          {#if complete}
            <p data-reviewed>{text.story(review, pointsIn(game), who)}</p>
            <small>{text.tally(moments.length, moments.filter(isMistake).length)}</small>
          {:else}
            <Working
              label={text.progress(game, deals.length, finished_deals)}
              done={deals.length / finished_deals}
            >
              <Button kind="glass" onclick={() => (running ? reviewing.stop() : reviewing.start())}>
                {running ? coach.stop : coach.goOn}
              </Button>
            </Working>
          {/if}
        </Banner>
        {#if running && !complete && engine.fetching}<Waiting />{/if}
        {#if deals.length}
          <Panel title={complete ? text.costliest : text.soFar}>
            {#if costliest.length}
              <Costliest {id} {seat} {review} />
            {:else}
              <p class="muted">{complete ? text.flawless : text.noneYet}</p>
            {/if}
          </Panel>
        {/if}
      {/snippet}
      {#snippet second()}
        {#if deals.length}<Panel title={text.luck}><Luck {review} {who} /></Panel>{/if}
        <Panel title={text.deals}><Deals {id} {seat} {review} /></Panel>
        <label>
          {text.seat}
          <select value={String(review.seat)} onchange={(event) => lookAt(Number(event.currentTarget.value))}>
            {#each review.names as name, place (place)}<option value={String(place)}>{name}</option>{/each}
          </select>
        </label>
      {/snippet}
    </Columns>
  {:else if review}
    <Notice>{text.nothing}</Notice>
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
