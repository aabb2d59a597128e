<!-- @component One game on the menu. A tap deals it, or goes on with the game in progress. -->
<script lang="ts">
  import type { Scene } from "../engine/messages";
  import type { Listing } from "../games";
  import { router } from "../router.svelte";
  import { startGame } from "../solo/start";
  import { saves, type Save } from "../storage/saves";
  import { say, t } from "../words/words.svelte";
  import { isFirst } from "./FirstGame.svelte";
  import { setups } from "./setups.svelte";
  import Tile from "./Tile.svelte";

  /** `save` is the game in progress, if there is one. `onfirst` takes the place of a first game's start. */
  let { listing, save, onfirst }: { listing: Listing; save?: Save; onfirst: () => void } = $props();

  const { name: game, blurb, dealWord, direction } = $derived(listing);
  const scene = $derived(save?.update?.frames.at(-1)?.scene);

  function standing({ seats, seat }: Scene): string {
    const { team, score } = seats[seat];
    if (team === null) {
      return t("menu-place", {
        place: seats.filter((other) => direction * other.score > direction * score).length + 1,
        score,
      });
    }
    const sides = { us: score, them: seats.find((other) => other.team !== team)!.score };
    return direction < 0 ? t("menu-sides-lowest-wins", sides) : t("menu-sides", sides);
  }

  function play() {
    if (saves.read(game)?.over === false) router.go(`/play/${game}`);
    else if (isFirst(game)) onfirst();
    else startGame(game, $state.snapshot(setups[game]));
  }
</script>

<Tile {listing} way={{ label: save ? t("menu-continue") : t("menu-play"), onclick: play }} waiting={!!save}>
  {#if !save}
    {#if setups[game].summary}<b><bdi>{say(setups[game].summary)}</bdi></b>{:else}<span class="blurb">
        {say(blurb)}
      </span>{/if}
  {:else if save.ended}
    <b>{t("menu-result-waiting")}</b>
  {:else if scene}
    {const reached = $derived({ word: dealWord, number: scene.deal + 1, deals: scene.deals })}
    <b>{scene.deals ? t("deal-title-of", reached) : t("deal-title", reached)}</b>
    {#if scene.deal > 0}<span class="standing">{standing(scene)}</span>{/if}
  {:else}
    <b>{t("menu-in-progress")}</b>
  {/if}
</Tile>

<style>
  b {
    display: block;
  }
  /* The menu leaves these out where it is short of room. */
  .blurb {
    display: var(--blurb, inline);
  }
  .standing {
    display: var(--standing, inline);
  }
</style>
