<!-- @component The way to the daily games. It names the one whose turn it is. -->
<script lang="ts">
  import CalendarCheck from "@lucide/svelte/icons/calendar-check";
  import CalendarDays from "@lucide/svelte/icons/calendar-days";
  import { gameOfTheDay, today } from "../progress/days";
  import { progress } from "../progress/progress.svelte";
  import { say, t } from "../words/words.svelte";
  import Place from "./Place.svelte";

  const day = $derived(today());
  const game = $derived(gameOfTheDay(day));
  const played = $derived(progress.lastDailies[game.name] === day);
</script>

<Place
  href="#/daily"
  icon={played ? CalendarCheck : CalendarDays}
  title={t("menu-today-title")}
  about={played ? t("menu-today-played") : say(game.title)}
/>
