<!-- @component Today's games, at `#/daily`, or an earlier day's, at `#/daily/2030-12-31`. -->
<script lang="ts">
  import { untrack } from "svelte";
  import { games } from "../../games";
  import SmallTables from "../../menu/SmallTables.svelte";
  import { gameOfTheDay, isDay, today } from "../../progress/days";
  import { router } from "../../router.svelte";
  import type { ScreenProps } from "../../routes";
  import { warmUp } from "../../shell/warm-up.svelte";
  import { coach } from "../../text/coach";
  import Button from "../../ui/Button.svelte";
  import Panel from "../../ui/Panel.svelte";
  import Screen from "../../ui/Screen.svelte";
  import { filedGames } from "../games";
  import Calendar from "./Calendar.svelte";
  import DailyGame from "./DailyGame.svelte";

  let { path }: ScreenProps = $props();

  const text = coach.daily;
  const now = $derived(today());
  let earlier = $state(untrack(() => (isDay(path[0]) && path[0] < now ? path[0] : undefined)));
  const day = $derived(earlier ?? now);
  const listed = $derived([gameOfTheDay(day), ...games.filter((game) => game !== gameOfTheDay(day))]);
  const past = filedGames();
  let heading: HTMLElement;
  let pasted = $state("");
  warmUp();

  function choose(chosen: string) {
    earlier = chosen === now ? undefined : chosen;
    heading.focus();
  }

  function open(event: SubmitEvent) {
    event.preventDefault();
    const code = pasted.split("/challenge/").at(-1)!.replace(/\s/g, "");
    router.go(`/challenge/${encodeURIComponent(code)}`);
  }
</script>

<Screen title={text.title}>
  <div>
    <h2 tabindex="-1" bind:this={heading}>{text.date(day)}</h2>
    <p class="muted">{text.tagline}</p>
  </div>
  <SmallTables>
    {#each listed as listing (listing.name)}<DailyGame {listing} {day} {past} />{/each}
  </SmallTables>
  <Panel title={text.calendar.title}><Calendar {past} today={now} chosen={day} onchoose={choose} /></Panel>
  <Panel title={text.paste}>
    <form onsubmit={open}>
      <input aria-label={text.pasteLabel} placeholder={text.pasteLabel} required bind:value={pasted} />
      <Button type="submit">{text.open}</Button>
    </form>
  </Panel>
</Screen>

<style>
  form {
    display: flex;
    gap: 0.5rem;
  }
  input {
    flex: 1;
    min-width: 0;
  }
</style>
