<!-- @component The choice at `#/puzzles`, your own mistakes at `#/puzzles/solve`, and a game's at `#/puzzles/<game>`. -->
<script lang="ts">
  import { untrack } from "svelte";
  import { games } from "../../games";
  import Tile from "../../menu/Tile.svelte";
  import Tiles from "../../menu/Tiles.svelte";
  import { router } from "../../router.svelte";
  import type { ScreenProps } from "../../routes";
  import { warmUp } from "../../shell/warm-up.svelte";
  import Button from "../../ui/Button.svelte";
  import Screen from "../../ui/Screen.svelte";
  import { t } from "../../words/words.svelte";
  import Banner from "../Banner.svelte";
  import { wordingOf } from "../wording";
  import Puzzle from "./Puzzle.svelte";
  import { fromMistake, solvedIn, starters } from "./questions";
  import { readPuzzles } from "./schedule";

  let { path }: ScreenProps = $props();

  let place = $state(0);
  warmUp();

  async function read() {
    const own = await readPuzzles();
    const game = games.find(({ name }) => name === path[0]);
    const questions = game ? starters(game.name) : path[0] === "solve" ? own.due.map(fromMistake) : [];
    return { own, questions };
  }
</script>

{#await untrack(read) then { own, questions }}
  {const hasOwn = own.due.length + own.resting.length + own.learnt.length > 0}
  {#if questions.length}
    {const last = $derived(place === questions.length - 1)}
    {#key place}
      <Puzzle question={questions[place]} {last} onnext={() => (last ? router.back() : place++)} />
    {/key}
  {:else}
    <Screen title={t("puzzles-title")} wide>
      {#if hasOwn}
        <Banner title={t("puzzles-own")}>
          <p>{own.due.length ? t("puzzles-tagline") : t("puzzles-all-done")}</p>
          <dl>
            {#each ["due", "resting", "learnt"] as const as name (name)}
              <div>
                <dt>{t("puzzles-pile", { pile: name })}</dt>
                <dd data-count={name}>{own[name].length}</dd>
              </div>
            {/each}
          </dl>
          {#if own.due.length}<Button kind="gold" href="#/puzzles/solve">{t("puzzles-start")}</Button>{/if}
        </Banner>
      {/if}
      <p class="muted">{t("puzzles-starters")}</p>
      <Tiles>
        {#each games as listing (listing.name)}
          {const solved = $derived(solvedIn(listing.name))}
          {const all = $derived(wordingOf(listing.name).starters.length)}
          {const label = $derived(
            solved === all ? t("puzzles-again") : solved ? t("review-go-on") : t("puzzles-start"),
          )}
          <Tile {listing} way={{ label, href: `#/puzzles/${listing.name}` }} done={solved === all}>
            {t("puzzles-progress", { solved, all })}
          </Tile>
        {/each}
      </Tiles>
      {#if !hasOwn}<p class="muted">{t("puzzles-none")}</p>{/if}
    </Screen>
  {/if}
{/await}

<style>
  dl {
    display: flex;
    margin: 0.25rem 0;
    text-align: center;
  }
  dl div {
    display: flex;
    flex: 1;
    flex-direction: column-reverse;
  }
  dd {
    margin: 0;
    font: 700 2rem/1.1 var(--font-display);
  }
</style>
