<!-- @component One game's statistics and past games, and the way in and out for all of them. -->
<script lang="ts" module>
  /** Outlives the screen, so that Back from a past game returns to its list. */
  let chosen = $state<string>();
</script>

<script lang="ts">
  import { onDestroy, onMount } from "svelte";
  import CardRow from "../cards/CardRow.svelte";
  import PointsLost from "../coach/PointsLost.svelte";
  import { gameNamed } from "../games";
  import GameChoice from "../menu/GameChoice.svelte";
  import { latestGame } from "../menu/latest";
  import { hasDiscarded } from "../progress/discarded";
  import RatingPanel from "../progress/RatingPanel.svelte";
  import Waiting from "../shell/Waiting.svelte";
  import { download } from "../storage/download";
  import { text } from "../text/history";
  import Button from "../ui/Button.svelte";
  import Notice from "../ui/Notice.svelte";
  import Screen from "../ui/Screen.svelte";
  import Files from "./Files.svelte";
  import GameList from "./GameList.svelte";
  import { readShelf, type Shelf } from "./shelf";
  import Statistics from "./Statistics.svelte";
  import UnfinishedList from "./UnfinishedList.svelte";

  let reading: AbortController | undefined;
  let shelf = $state.raw<Shelf>();
  let failed = $state(false);

  const game = $derived(gameNamed(chosen ?? shelf?.finished[0]?.past.game ?? latestGame()).name);
  const ofGame = $derived(shelf?.finished.filter(({ past }) => past.game === game) ?? []);
  const finished = $derived(ofGame.filter(({ past }) => !past.someone_elses));
  const others = $derived(ofGame.filter(({ past }) => past.someone_elses));

  function read(): void {
    reading?.abort();
    const { signal } = (reading = new AbortController());
    readShelf(signal, (found) => (shelf = found)).catch(() => (failed ||= !signal.aborted));
  }

  onMount(read);
  onDestroy(() => reading?.abort());
</script>

<Screen title={text.title}>
  {#if failed}
    <Notice kind="problem">{text.failed}</Notice>
  {:else if !shelf}
    <Waiting />
  {:else}
    <GameChoice label={text.game} hideLabel bind:value={() => game, (name) => (chosen = name)} />
    {#each shelf.unreadable as { id, record } (id)}
      <Notice kind="problem">
        <p>{text.unreadable}</p>
        <Button kind="quiet" onclick={() => download(`upcard-${id}.json`, record)}>{text.download}</Button>
      </Notice>
    {/each}
    {#if shelf.waiting}
      <Notice>{text.reading(shelf.waiting)}</Notice>
      {#if finished.length}<GameList games={finished} />{/if}
    {:else if finished.length}
      {#key game}
        <Statistics {game} games={finished.map(({ past }) => past)}>
          <RatingPanel {game} games={finished} />
          <GameList games={finished} />
        </Statistics>
        {#key shelf}<PointsLost {game} games={finished} />{/key}
      {/key}
    {:else}
      {const name = $derived(gameNamed(game).title)}
      <section class="felt">
        <div aria-hidden="true"><CardRow cards={[null, null, null]} /></div>
        <h2>{text.none(name)}</h2>
        <p>{text.noneHint}</p>
        <Button kind="gold" href="#/new/{game}">{text.play(name)}</Button>
      </section>
      {#if hasDiscarded(game)}<RatingPanel {game} games={finished} />{/if}
    {/if}
    {#if others.length}<GameList title={text.othersGames} games={others} />{/if}
    <UnfinishedList games={shelf.unfinished} ondelete={read} />
    {#if !shelf.waiting}<Files {shelf} onimport={read} />{/if}
  {/if}
</Screen>

<style>
  section {
    display: grid;
    justify-items: center;
    gap: 0.75rem;
    padding: 1.75rem 1.25rem;
    border-radius: var(--radius-large);
    text-align: center;
  }
  section div {
    font-size: 0.7rem;
  }
  h2 {
    font-size: 1.25rem;
  }
</style>
