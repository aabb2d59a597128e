<!-- @component What the game that has just ended in `slot` did to the player's rating. -->
<script lang="ts">
  import { onDestroy, untrack } from "svelte";
  import { engine } from "../engine/engine.svelte";
  import type { Suggestion } from "../engine/messages";
  import { file } from "../solo/file";
  import { idOf, isOwn } from "../storage/records";
  import { saves } from "../storage/saves";
  import { text } from "../text/rating";
  import NextLevel from "./NextLevel.svelte";
  import { pastGames, ratingOf, resultsOf } from "./refresh";

  let { slot, game }: { slot: string; game: string } = $props();

  const job = new AbortController();
  const { signal } = job;
  let line = $state("");
  let suggestion = $state.raw<Suggestion | null>(null);

  async function find() {
    await file(slot);
    const { record } = saves.read(slot)!;
    if (!isOwn(record)) return void (line = text.unrated["someone-else"]);
    const all = await pastGames(signal);
    const at = all.findIndex(({ id }) => id === idOf(record));
    const results = resultsOf(game, all.slice(at), all[at].finishedAt);
    const cause = await engine.call("history.why_unrated", results, { signal });
    if (cause) return void (line = text.unrated[cause]);
    const rating = (await ratingOf(game, results, signal))!;
    const [before, now] = rating.trail.slice(-2);
    const news = rating.trail.length === 2 ? text.first(now) : text.now(now, now - before);
    line = news + (rating.provisional ? `, ${text.provisional}` : "");
    suggestion = rating.suggestion;
  }

  // Where the game could not be stored, the page says so already.
  untrack(find).catch(() => {});
  onDestroy(() => job.abort());
</script>

<p role="status" data-rating>{line}</p>
{#if suggestion?.timely}<NextLevel {game} {suggestion} />{/if}

<style>
  /* Its room is kept, so that no button moves when it comes. */
  p {
    min-height: 1lh;
    margin-block: -0.4rem;
    font-weight: 650;
    text-align: center;
  }
</style>
