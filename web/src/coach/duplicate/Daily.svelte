<!-- @component Today's games, at `#/daily`. -->
<script lang="ts">
  import { games } from "../../games";
  import SmallTables from "../../menu/SmallTables.svelte";
  import { router } from "../../router.svelte";
  import { warmUp } from "../../shell/warm-up.svelte";
  import { coach } from "../../text/coach";
  import Button from "../../ui/Button.svelte";
  import Panel from "../../ui/Panel.svelte";
  import Screen from "../../ui/Screen.svelte";
  import DailyGame from "./DailyGame.svelte";

  const text = coach.daily;
  // By the player's own calendar. Swedish writes a date as 2030-12-31.
  const localDay = () => new Date().toLocaleDateString("sv-SE");
  let day = $state(localDay());
  let pasted = $state("");
  warmUp();

  // The screen may be left open past midnight.
  $effect(() => {
    const watch = setInterval(() => (day = localDay()), 1000);
    return () => clearInterval(watch);
  });

  function open(event: SubmitEvent) {
    event.preventDefault();
    const code = pasted.split("/challenge/").at(-1)!.replace(/\s/g, "");
    router.go(`/challenge/${encodeURIComponent(code)}`);
  }
</script>

<Screen title={text.title}>
  <div>
    <h2>{text.date(day)}</h2>
    <p class="muted">{text.tagline}</p>
  </div>
  <SmallTables>
    {#each games as listing (listing.name)}<DailyGame {listing} {day} />{/each}
  </SmallTables>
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
