<!-- @component The ways to learn: the rules, puzzles, the coach, and a lesson for each game. -->
<script lang="ts">
  import BookOpen from "@lucide/svelte/icons/book-open";
  import Lightbulb from "@lucide/svelte/icons/lightbulb";
  import Puzzle from "@lucide/svelte/icons/puzzle";
  import Sprout from "@lucide/svelte/icons/sprout";
  import { games } from "../games";
  import Place from "../menu/Place.svelte";
  import Tile from "../menu/Tile.svelte";
  import Tiles from "../menu/Tiles.svelte";
  import { settings } from "../settings.svelte";
  import Screen from "../ui/Screen.svelte";
  import { say, t } from "../words/words.svelte";
  import { BASICS } from "./Course.svelte";
</script>

<Screen title={t("learn-title")} wide>
  <div class="places">
    <Place href="#/help" icon={BookOpen} title={t("learn-help-title")} about={t("learn-help-about")} />
    <Place href="#/puzzles" icon={Puzzle} title={t("learn-puzzles-title")} about={t("learn-puzzles-about")} />
    <Place href="#/ask" icon={Lightbulb} title={t("learn-ask-title")} about={t("learn-ask-about")} />
  </div>
  <div>
    <h2>{t("learn-choose")}</h2>
    <p class="muted">{t("learn-about")}</p>
  </div>
  <Place
    href="#/learn/{BASICS}"
    icon={Sprout}
    title={t("learn-basics-title")}
    about={t("learn-basics-about")}
  />
  <Tiles>
    {#each games as listing (listing.name)}
      {const done = $derived(settings.lessonsDone.includes(listing.name))}
      <Tile
        {listing}
        way={{ label: done ? t("learn-again") : t("learn-learn"), href: `#/learn/${listing.name}` }}
        {done}
      >
        {say(listing.blurb)}
      </Tile>
    {/each}
  </Tiles>
</Screen>

<style>
  .places {
    display: grid;
    grid-template-columns: repeat(3, minmax(0, 1fr));
    gap: clamp(0.4rem, 2vmin, 1.1rem);
  }
  h2 {
    font-size: clamp(1.25rem, 5vw, 1.5rem);
  }
</style>
