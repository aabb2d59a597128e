<!-- @component Today's games, at `#/daily`, or an earlier day's, at `#/daily/2030-12-31`. -->
<script lang="ts">
  import { untrack } from "svelte";
  import { games } from "../../games";
  import PastePlace from "../../menu/PastePlace.svelte";
  import Tiles from "../../menu/Tiles.svelte";
  import { gameOfTheDay, isDay, today } from "../../progress/days";
  import { router } from "../../router.svelte";
  import type { ScreenProps } from "../../routes";
  import { warmUp } from "../../shell/warm-up.svelte";
  import Columns from "../../ui/Columns.svelte";
  import Panel from "../../ui/Panel.svelte";
  import Screen from "../../ui/Screen.svelte";
  import { longDate } from "../../words/formats";
  import { t } from "../../words/words.svelte";
  import { filedGames } from "../games";
  import Calendar from "./Calendar.svelte";
  import DailyGame from "./DailyGame.svelte";

  let { path }: ScreenProps = $props();

  const now = $derived(today());
  let earlier = $state(untrack(() => (isDay(path[0]) && path[0] < now ? path[0] : undefined)));
  const day = $derived(earlier ?? now);
  const listed = $derived([gameOfTheDay(day), ...games.filter((game) => game !== gameOfTheDay(day))]);
  const past = filedGames();
  let heading: HTMLElement;
  warmUp();

  function choose(chosen: string) {
    earlier = chosen === now ? undefined : chosen;
    router.note(earlier ? `/daily/${earlier}` : "/daily");
    heading.focus();
  }
</script>

<Screen title={t("daily-title")} wide>
  <div>
    <h2 tabindex="-1" bind:this={heading}>{longDate(day)}</h2>
    <p class="muted">{t("daily-tagline")}</p>
  </div>
  <Columns side="second">
    {#snippet first()}
      <Tiles>
        {#each listed as listing (listing.name)}<DailyGame {listing} {day} {past} />{/each}
      </Tiles>
    {/snippet}
    {#snippet second()}
      <Panel title={t("daily-calendar-title")}>
        <Calendar {past} today={now} chosen={day} onchoose={choose} />
      </Panel>
      <PastePlace />
    {/snippet}
  </Columns>
</Screen>
