<!-- @component One game on the menu: how it stands, and the ways into it. -->
<script lang="ts">
  import Plus from "@lucide/svelte/icons/plus";
  import SlidersHorizontal from "@lucide/svelte/icons/sliders-horizontal";
  import type { Scene } from "../engine/messages";
  import type { Listing } from "../games";
  import { progress } from "../progress/progress.svelte";
  import { router } from "../router.svelte";
  import { startGame } from "../solo/start";
  import { saves, type Save } from "../storage/saves";
  import { text } from "../text/menu";
  import { isFirst } from "./FirstGame.svelte";
  import { setups } from "./setups.svelte";
  import SmallTable from "./SmallTable.svelte";

  /** `save` is the game in progress, if there is one. `onfirst` takes the place of a first game's start. */
  let { listing, save, onfirst }: { listing: Listing; save?: Save; onfirst: () => void } = $props();

  const { name: game, title, blurb, dealWord, direction } = $derived(listing);
  const scene = $derived(save?.update?.frames.at(-1)?.scene);
  const [main, other, Icon] = $derived(
    save ? [text.continue, text.newGame, Plus] : [text.play, text.options, SlidersHorizontal],
  );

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

<SmallTable {listing} way={{ label: main, onclick: play }} lit={!!save}>
  {#if !save}
    {const rating = $derived(progress.ratings[game])}
    {#if setups[game].summary}<b><bdi>{setups[game].summary}</bdi></b>{/if}
    {#if rating}
      <b class={{ rating: !setups[game].summary }}>{text.rating(rating.value)}</b>
      {#if rating.provisional && !setups[game].summary}{text.provisional}{/if}
    {:else if !setups[game].summary}
      {blurb}
    {/if}
  {:else if save.ended}
    <b>{text.resultWaiting}</b>
  {:else if scene}
    <b>{text.reached(dealWord, scene.deal + 1, scene.deals)}</b>
    {#if scene.deal > 0}{standing(scene)}{/if}
  {:else}
    <b>{text.inProgress}</b>
  {/if}
  {#snippet corner()}
    <a href="#/new/{game}" aria-label={text.about(other, title)} title={other}>
      <span><Icon size="1em" aria-hidden="true" /></span>
    </a>
  {/snippet}
</SmallTable>

<style>
  b {
    display: block;
  }
  .rating {
    color: var(--gold);
  }
  /* A finger has more to hit than the eye sees. */
  a {
    position: absolute;
    top: calc(var(--round) * 0.3 - 1.25em);
    right: 0;
    display: grid;
    place-items: center end;
    width: max(2.75rem, 2.75em);
    height: max(2.75rem, 2.75em);
    outline: none;
    color: var(--gold);
  }
  span {
    display: grid;
    place-items: center;
    width: 1.85em;
    height: 1.85em;
    border: 1px solid #b98526;
    border-radius: 50%;
    background: #2a180b;
    box-shadow: 0 0.1em 0.3em #00000066;
  }
  a:focus-visible span {
    outline: 3px solid var(--focus);
  }
  @media (hover: hover) {
    a:hover span {
      background: var(--gold);
      color: var(--on-gold);
    }
  }
</style>
