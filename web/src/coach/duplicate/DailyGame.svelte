<!-- @component One of the day's games: to begin, to go on with, or to look back on. -->
<script lang="ts">
  import { engine } from "../../engine/engine.svelte";
  import type { Listing } from "../../games";
  import Tile from "../../menu/Tile.svelte";
  import { names } from "../../players";
  import { gameOfTheDay } from "../../progress/days";
  import { isUnfinished, startFromRecord } from "../../solo/start";
  import type { FinishedGame } from "../../storage/finished";
  import { parse } from "../../storage/local";
  import { dailyOf } from "../../storage/records";
  import Button from "../../ui/Button.svelte";
  import Dialog from "../../ui/Dialog.svelte";
  import { say, t } from "../../words/words.svelte";
  import { comparisonOf } from "../addresses";
  import { findAttempt } from "../games";

  let { listing, day, past }: { listing: Listing; day: string; past: Promise<FinishedGame[]> } = $props();

  const { name: game, title, dealWord, dailyDeals } = $derived(listing);
  const slot = $derived(`daily-${game}`);
  const length = $derived(t("daily-length", { word: dealWord, deals: dailyDeals }));
  const finding = $derived.by(() => {
    const [wanted, date] = [game, day];
    // Other days' records are ruled out without being parsed.
    const isIt = (record: string) =>
      record.includes(date) && dailyOf(record) === date && parse(record)!.game === wanted;
    return past.then((games) => findAttempt(games, isIt));
  });
  let asking = $state(false);

  function begin() {
    const deal = () => engine.call("duplicate.daily", { game, day, ...names() });
    startFromRecord(slot, deal, { fixedEffort: true });
  }
</script>

{#await finding}
  <Tile {listing}>{length}</Tile>
{:then attempt}
  {#if !attempt}
    {const earlier = $derived(isUnfinished(slot))}
    <Tile
      {listing}
      way={{ label: t("daily-play"), onclick: () => (earlier ? (asking = true) : begin()) }}
      waiting={listing === gameOfTheDay(day)}
    >
      {earlier ? t("daily-earlier") : length}
    </Tile>
  {:else if attempt.id}
    <Tile {listing} way={{ label: t("daily-done"), href: comparisonOf(attempt.id) }} done>
      {t("daily-played")}
    </Tile>
  {:else}
    <Tile {listing} way={{ label: t("review-go-on"), href: `#/play/${attempt.slot}` }} waiting>
      {length}
    </Tile>
  {/if}
{/await}

{#if asking}
  <Dialog title={say(title)} onclose={() => (asking = false)}>
    <p>{t("daily-replaces")}</p>
    {#snippet actions()}
      <Button href="#/play/{slot}">{t("daily-finish")}</Button>
      <Button kind="danger" onclick={begin}>{t("daily-replace")}</Button>
    {/snippet}
  </Dialog>
{/if}
