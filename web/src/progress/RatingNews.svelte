<!-- @component What the game that has just ended in `slot` did to the player's rating. -->
<script lang="ts">
  import { onDestroy, untrack } from "svelte";
  import { engine } from "../engine/engine.svelte";
  import { file } from "../solo/file";
  import { idOf } from "../storage/records";
  import { saves } from "../storage/saves";
  import { text } from "../text/rating";
  import NextLevel from "./NextLevel.svelte";
  import { pastGames, ratingOf } from "./refresh";

  let { slot, game }: { slot: string; game: string } = $props();

  const job = new AbortController();
  let line = $state("");
  let earned = $state<string | null>(null);

  async function find() {
    await file(slot);
    const id = idOf(saves.read(slot)!.record);
    const all = (await pastGames(job.signal)).filter(({ past }) => past.game === game);
    const at = all.findIndex((one) => one.id === id);
    const cause = await engine.call("history.why_unrated", { past: all[at].past }, { signal: job.signal });
    if (cause) return void (line = text.unrated[cause]);
    const rating = (await ratingOf(game, all.slice(at), job.signal))!;
    const [before, now] = rating.trail.slice(-2);
    const news = rating.trail.length === 2 ? text.first(now) : text.now(now, now - before);
    line = news + (rating.provisional ? `, ${text.provisional}` : "");
    earned = rating.earned;
  }

  // Where the game could not be stored, the page says so already.
  untrack(find).catch(() => {});
  onDestroy(() => job.abort());
</script>

<p role="status" data-rating>{line}</p>
{#if earned}<NextLevel {game} level={earned} />{/if}

<style>
  /* Its room is kept, so that no button moves when it comes. */
  p {
    min-height: 1lh;
    margin-block: -0.4rem;
    font-weight: 650;
    text-align: center;
  }
</style>
