<!-- @component One of the day's games: to begin, to go on with, or to look back on. -->
<script lang="ts">
  import CardRow from "../../cards/CardRow.svelte";
  import { engine } from "../../engine/engine.svelte";
  import type { GameName } from "../../menu/setups.svelte";
  import ReplaceGame from "../../solo/ReplaceGame.svelte";
  import { playerName, startFromRecord } from "../../solo/start";
  import { saves } from "../../storage/saves";
  import { coach } from "../../text/coach";
  import { text as menu } from "../../text/menu";
  import Button from "../../ui/Button.svelte";
  import { comparisonOf } from "../addresses";
  import Banner from "../Banner.svelte";
  import { notesOf } from "../games";

  let { game, day }: { game: GameName; day: string } = $props();

  const FANS = { "oh-hell": ["3C", "QH", "AS"], "five-hundred": ["JD", "JH", "JK"] };
  const text = coach.daily;
  const slot = $derived(`daily-${game}`);
  const save = $derived(saves.read(slot));
  const notes = $derived(save ? notesOf(save.record) : {});
  const { name } = $derived(menu.games[game]);
  let confirming = $state(false);

  function begin() {
    const deal = () => engine.call("duplicate.daily", { game, day, name: playerName() });
    startFromRecord(slot, deal, { fixedEffort: true });
  }
</script>

<Banner>
  <div class="head">
    <div>
      <h3>{name}</h3>
      <p>{text.length[game]}</p>
    </div>
    <div class="fan" aria-hidden="true"><CardRow cards={FANS[game]} /></div>
  </div>
  {#if notes.daily !== day}
    {const unfinished = $derived(save?.over === false)}
    <Button
      kind="gold"
      aria-label={menu.about(text.play, name)}
      onclick={() => (unfinished ? (confirming = true) : begin())}
    >
      {text.play}
    </Button>
    {#if unfinished}<Button kind="glass" href="#/play/{slot}">{text.finish}</Button>{/if}
  {:else if save?.over}
    <Button kind="glass" aria-label={menu.about(text.done, name)} href={comparisonOf(String(notes.id))}>
      {text.done}
    </Button>
  {:else}
    <Button kind="gold" aria-label={menu.about(coach.goOn, name)} href="#/play/{slot}">{coach.goOn}</Button>
  {/if}
</Banner>
{#if confirming}<ReplaceGame onconfirm={begin} oncancel={() => (confirming = false)} />{/if}

<style>
  .head {
    display: flex;
    align-items: center;
    justify-content: space-between;
    margin-bottom: 0.4rem;
  }
  h3 {
    font-size: 1.5rem;
  }
  .fan {
    font-size: 0.7rem;
    rotate: 4deg;
  }
</style>
