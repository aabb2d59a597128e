<!-- @component A finished game beside the sender's and the expert's, at `#/compare/<id>`. -->
<script lang="ts">
  import { onDestroy, onMount, untrack } from "svelte";
  import { engine } from "../../engine/engine.svelte";
  import type { Comparison, PastGame, Run } from "../../engine/messages";
  import { levelName } from "../../levels";
  import { NAMELESS, otherName } from "../../players";
  import type { ScreenProps } from "../../routes";
  import Progress from "../../shell/Progress.svelte";
  import Waiting from "../../shell/Waiting.svelte";
  import { dailyOf, isOwn } from "../../storage/records";
  import Button from "../../ui/Button.svelte";
  import Columns from "../../ui/Columns.svelte";
  import Notice from "../../ui/Notice.svelte";
  import Panel from "../../ui/Panel.svelte";
  import Screen from "../../ui/Screen.svelte";
  import { longDate } from "../../words/formats";
  import { say, t } from "../../words/words.svelte";
  import { reviewOf } from "../addresses";
  import Banner from "../Banner.svelte";
  import { findRecord, idIn, seatIn } from "../games";
  import { explain } from "../problems";
  import { comparisons } from "../store";
  import { wordingOf } from "../wording";
  import Working from "../Working.svelte";
  import DayResult from "./DayResult.svelte";
  import Lines from "./Lines.svelte";
  import Share from "./Share.svelte";
  import Totals from "./Totals.svelte";

  let { path, query }: ScreenProps = $props();

  const [id, seat] = untrack(() => [idIn(path), seatIn(query)] as const);
  let record = $state("");
  /** Only of the player's own daily game, whose result can be shared. */
  let daily = $state.raw<PastGame>();
  let comparison = $state.raw<Comparison>();
  /** The sender of a link to cards that the player had already played. */
  let friend = $state.raw<Run>();
  let problem = $state<string>();
  let job = $state.raw<AbortController>();

  async function start() {
    const { signal } = (job = new AbortController());
    try {
      record = await findRecord(id);
      if (seat === null && dailyOf(record) && isOwn(record))
        daily = await engine.call("history.summarize", { record }, { signal });
      const code = query.get("with");
      if (code) friend = (await engine.call("duplicate.accept", { code, name: NAMELESS }, { signal })).sender;
      const stored = await comparisons.get(id, seat);
      if (stored?.record === record) comparison = stored.comparison;
      else {
        const onProgress = (found: Comparison | null) => (comparison = found ?? comparison);
        comparison = await engine.call("duplicate.compare", { record, seat }, { signal, onProgress });
        void comparisons.put(seat, { id, record, comparison });
      }
    } catch (error) {
      if (!signal.aborted) problem = explain(error);
    }
    job = undefined;
  }

  onMount(start);
  onDestroy(() => job?.abort());
</script>

<Screen title={t("compare-title")} wide>
  {#if problem}<Notice kind="problem">{problem}</Notice>{/if}
  {#if comparison}
    {const shown = $derived(comparison)}
    {const { about, day, you, expert } = $derived(shown)}
    {const sender = $derived(friend ?? shown.sender)}
    {const runs = $derived([
      { ...you, name: isOwn(record) ? t("you") : otherName(you.name) },
      ...(sender ? [sender] : []),
      { ...expert, name: levelName("expert") },
    ])}
    {#snippet dealByDeal()}
      <Panel title={t("compare-deal-by-deal")}>
        <Lines game={about.game} {runs} />
        {#if wordingOf(about.game).netPoints}<small class="muted">{t("compare-net")}</small>{/if}
        <Button href={reviewOf(id, seat)}>{t("review-button-review")}</Button>
      </Panel>
    {/snippet}
    <Columns>
      {#snippet first()}
        <Banner title={say(about.title)}>
          {#if day}<p>{longDate(day)}</p>{/if}
          <Totals game={about.game} {runs} />
          {#if job && engine.fetching}
            <Progress />
          {:else if expert.won === null && !problem}
            <Working
              label={t("compare-playing")}
              done={Math.min(0.95, expert.lines.length / you.lines.length)}
            >
              <Button kind="glass" onclick={() => (job ? job.abort() : start())}>
                {job ? t("review-stop") : t("compare-again")}
              </Button>
            </Working>
          {/if}
        </Banner>
        {#if day && daily && expert.won !== null}<DayResult comparison={shown} past={daily} {day} />{/if}
        {#if !sender && !day && isOwn(record)}<Share {record} {seat} />{/if}
        {#if sender}{@render dealByDeal()}{/if}
      {/snippet}
      {#snippet second()}
        {#if !sender}{@render dealByDeal()}{/if}
        {#if (sender || day) && isOwn(record)}<Share {record} {seat} />{/if}
      {/snippet}
    </Columns>
  {:else if !problem}
    <Waiting />
  {/if}
</Screen>
