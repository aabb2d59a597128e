<!-- @component One game's statistics and past games, and the way in and out for all of them. -->
<script lang="ts" module>
  /** Outlives the screen, so that Back from a past game returns to its list. */
  let chosen = $state<string>();
</script>

<script lang="ts">
  import { onDestroy, onMount } from "svelte";
  import PointsLost from "../coach/PointsLost.svelte";
  import type { Statistics as Figures } from "../engine/messages";
  import { gameNamed } from "../games";
  import GameChoice from "../menu/GameChoice.svelte";
  import { latestGame } from "../menu/latest";
  import { hasDiscarded } from "../progress/discarded";
  import RatingPanel from "../progress/RatingPanel.svelte";
  import Waiting from "../shell/Waiting.svelte";
  import { download } from "../storage/download";
  import Button from "../ui/Button.svelte";
  import Columns from "../ui/Columns.svelte";
  import Empty from "../ui/Empty.svelte";
  import Notice from "../ui/Notice.svelte";
  import Panel from "../ui/Panel.svelte";
  import Screen from "../ui/Screen.svelte";
  import { say, t } from "../words/words.svelte";
  import Bars from "./Bars.svelte";
  import Files from "./Files.svelte";
  import GameList from "./GameList.svelte";
  import { readShelf, type Shelf } from "./shelf";
  import Statistics from "./Statistics.svelte";
  import UnfinishedList from "./UnfinishedList.svelte";

  let reading: AbortController | undefined;
  let shelf = $state.raw<Shelf>();
  let failed = $state(false);
  let charts = $state.raw<Figures["charts"]>();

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

<Screen title={t("games-title")} wide>
  {#if failed}
    <Notice kind="problem">{t("games-failed")}</Notice>
  {:else if !shelf}
    <Waiting />
  {:else}
    <GameChoice label={t("games-game")} hideLabel bind:value={() => game, (name) => (chosen = name)} />
    {#each shelf.unreadable as { id, record } (id)}
      <Notice kind="problem">
        <p>{t("games-unreadable")}</p>
        <Button kind="quiet" onclick={() => download(`upcard-${id}.json`, record)}>
          {t("games-download")}
        </Button>
      </Notice>
    {/each}
    {const { waiting, unfinished } = $derived(shelf)}
    <Columns>
      {#snippet first()}
        {#if waiting}
          <Notice>{t("games-reading", { games: waiting })}</Notice>
          {#if finished.length}<GameList games={finished} />{/if}
        {:else if finished.length}
          {#key game}
            <Statistics {game} games={finished.map(({ past }) => past)} bind:charts />
            <RatingPanel {game} games={finished} />
            <GameList games={finished} />
          {/key}
        {:else}
          {const name = $derived(gameNamed(game).title)}
          <Empty title={t("games-none", { game: name })} about={t("games-none-hint")}>
            <Button kind="gold" href="#/new/{game}">{t("games-play", { game: name })}</Button>
          </Empty>
          {#if hasDiscarded(game)}<RatingPanel {game} games={finished} />{/if}
        {/if}
      {/snippet}
      {#snippet second()}
        {#each charts ?? [] as { title, bars }, place (place)}<Panel title={say(title)}>
            <Bars {bars} />
          </Panel>{/each}
        {#if !waiting && finished.length}{#key shelf}<PointsLost {game} games={finished} />{/key}{/if}
        {#if others.length}<GameList title={t("games-others-games")} games={others} />{/if}
        <UnfinishedList games={unfinished} ondelete={read} />
        {#if !waiting}<Files {shelf} onimport={read} />{/if}
      {/snippet}
    </Columns>
  {/if}
</Screen>
