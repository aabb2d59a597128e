<!-- @component One game on the menu. A tap deals it, or goes on with the game in progress. -->
<script lang="ts">
  import type { Scene } from "../engine/messages";
  import type { Listing } from "../games";
  import { router } from "../router.svelte";
  import { startGame } from "../solo/start";
  import { saves, type Save } from "../storage/saves";
  import { text } from "../text/menu";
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
      return text.place(seats.filter((other) => direction * other.score > direction * score).length, score);
    }
    const sides = text.sides(score, seats.find((other) => other.team !== team)!.score);
    return direction < 0 ? text.lowestWins(sides) : sides;
  }

  function play() {
    if (saves.read(game)?.over === false) router.go(`/play/${game}`);
    else if (isFirst(game)) onfirst();
    else startGame(game, $state.snapshot(setups[game]));
  }
</script>

<Tile {listing} way={{ label: save ? text.continue : text.play, onclick: play }} waiting={!!save}>
  {#if !save}
    {#if setups[game].summary}<b><bdi>{setups[game].summary}</bdi></b>{:else}<span class="blurb">
        {blurb}
      </span>{/if}
  {:else if save.ended}
    <b>{text.resultWaiting}</b>
  {:else if scene}
    <b>{text.reached(dealWord, scene.deal + 1, scene.deals)}</b>
    {#if scene.deal > 0}<span class="standing">{standing(scene)}</span>{/if}
  {:else}
    <b>{text.inProgress}</b>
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
