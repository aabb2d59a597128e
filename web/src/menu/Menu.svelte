<!-- @component The first screen: the games, and a few places. It is drawn from storage alone. -->
<script lang="ts">
  import Flame from "@lucide/svelte/icons/flame";
  import SlidersHorizontal from "@lucide/svelte/icons/sliders-horizontal";
  import { engine } from "../engine/engine.svelte";
  import { games } from "../games";
  import { people } from "../people/people.svelte";
  import { refreshProgress, streak } from "../progress/standing.svelte";
  import CannotStart from "../shell/CannotStart.svelte";
  import { warmUp } from "../shell/warm-up.svelte";
  import { startGame } from "../solo/start";
  import { saves } from "../storage/saves";
  import SharedGame from "../together/SharedGame.svelte";
  import { t } from "../words/words.svelte";
  import FirstGame from "./FirstGame.svelte";
  import FriendsGame from "./FriendsGame.svelte";
  import GameTile from "./GameTile.svelte";
  import { withSaves } from "./latest";
  import Place from "./Place.svelte";
  import Places from "./Places.svelte";
  import { setups } from "./setups.svelte";
  import Today from "./Today.svelte";

  let tiles = $state.raw(withSaves());
  let first = $state<string>();

  for (const { name } of games) $effect(() => saves.onOtherTab(name, () => (tiles = withSaves())));
  warmUp();
  refreshProgress();
</script>

<main class="felt">
  <header>
    <div class={{ shared: people.areSeveral }}>
      <h1 tabindex="-1" {@attach (heading) => heading.focus()}>Upcard</h1>
      {#if people.areSeveral}
        {#await import("../people/Switcher.svelte") then { default: Switcher }}<Switcher />{/await}
      {/if}
    </div>
    {#if streak() > 1}
      <p><Flame size="1.15em" aria-hidden="true" />{t("menu-streak", { days: streak() })}</p>
    {:else}
      <p>{t("menu-tagline", { games: games.length })}</p>
    {/if}
    <FriendsGame />
    <SharedGame />
  </header>
  {#if engine.failure}
    <div class="failure"><CannotStart failure={engine.failure} /></div>
  {:else}
    <div class="games">
      {#each tiles as { listing, save } (listing.name)}
        <GameTile {listing} {save} onfirst={() => (first = listing.name)} />
      {/each}
    </div>
  {/if}
  <div class="deals">
    <Today />
    <Place
      href="#/new"
      icon={SlidersHorizontal}
      title={t("menu-new-game-title")}
      about={t("menu-new-game-about")}
    />
  </div>
  <nav aria-label={t("menu-more")}><Places /></nav>
</main>
{#if first}
  <FirstGame
    game={first}
    chooseLevels
    onplay={() => startGame(first!, $state.snapshot(setups[first!]))}
    onclose={() => (first = undefined)}
  />
{/if}

<style>
  main {
    --gap: clamp(8px, 1.4dvh, 18px);
    --edge-room: clamp(8px, 5dvh - 24px, 48px);
    --padding: clamp(4px, 1.6dvh - 4px, 14px);

    display: grid;
    grid-template:
      "head" auto
      "games" 1fr
      "deals" auto
      "places" auto / minmax(0, 480px);
    justify-content: center;
    gap: var(--gap);
    min-height: 100dvh;
    padding: max(var(--edge-room), env(safe-area-inset-top)) max(14px, env(safe-area-inset-right))
      max(var(--edge-room) - 6px, 8px, env(safe-area-inset-bottom)) max(14px, env(safe-area-inset-left));
    background: radial-gradient(120% 60% at 50% 0, #1b835c59, transparent), light-dark(#092a21, #0a1613);
  }
  header {
    display: grid;
    grid-area: head;
    grid-template-columns: minmax(0, 1fr);
    align-content: start;
    text-align: center;
  }
  header:has(.shared) {
    text-align: left;
  }
  .shared {
    display: flex;
    align-items: center;
    justify-content: space-between;
    gap: 0.2rem 0.75rem;
    min-height: 44px;
  }
  h1 {
    font-size: clamp(28px, 4.8dvh, 68px);
    letter-spacing: -0.02em;
    line-height: 1.12;
  }
  p {
    margin-bottom: calc(var(--gap) / 3);
    color: var(--gold);
    line-height: 1.3;
    text-wrap: balance;
  }
  p :global(svg) {
    margin-right: 0.25em;
    vertical-align: -0.18em;
  }
  .games {
    display: grid;
    grid-area: games;
    grid-auto-rows: 1fr;
    grid-template-columns: repeat(var(--columns, 2), minmax(0, 1fr));
    gap: var(--gap);
  }
  .failure {
    grid-area: games;
    place-self: center;
  }
  .deals,
  nav {
    display: grid;
    grid-auto-columns: minmax(0, 1fr);
    grid-auto-flow: column;
  }
  .deals {
    grid-area: deals;
    gap: var(--gap);
  }
  nav {
    grid-area: places;
    gap: min(var(--gap), 1.7vw);
  }

  /* A short screen gives up words before it gives up the cards. */
  @media (max-height: 44rem) {
    header:has(> :global(a)) p {
      display: none;
    }
  }
  @media (max-height: 44rem) and (orientation: portrait) {
    p:not(:has(:global(svg))) {
      display: none;
    }
    .games {
      --least-cards: 26px;
      --blurb: none;
    }
    header:has(> :global(a)) + .games,
    :global([data-large]) .games {
      --standing: none;
    }
  }
  /* An upright tablet. */
  @media (min-width: 40rem) and (min-height: 56rem) and (orientation: portrait) {
    main {
      --columns: 3;

      grid-template-columns: minmax(0, 60rem);
      padding: var(--edge-room) 4.5vw;
    }
    p {
      margin-bottom: var(--gap);
      font-size: 1.2rem;
    }
    nav {
      grid-auto-flow: row;
      grid-template-columns: 1fr 1fr;
    }
  }
  /* A wide screen has the games on the right, and everything else in a column beside them. */
  @media (min-width: 40rem) and (orientation: landscape) {
    main {
      --columns: 3;
      --gap: clamp(5px, 1.4dvh, 18px);

      grid-template:
        "head games" 1fr
        "deals games" auto
        "places games" auto / clamp(190px, 25vw, 21rem) minmax(0, min(62rem, 170dvh));
      column-gap: clamp(14px, 3vw - 10px, 48px);
      padding-block: max(12px, var(--edge-room), 50dvh - 25rem)
        max(12px, var(--edge-room), 50dvh - 25rem, env(safe-area-inset-bottom));
      padding-inline: max(14px, 5vw - 28px, env(safe-area-inset-left), env(safe-area-inset-right));
    }
    h1 {
      font-size: clamp(28px, 8dvh, 48px);
    }
    .shared {
      flex-wrap: wrap;
    }
    .deals {
      grid-auto-flow: row;
    }
    nav {
      grid-auto-flow: row;
      grid-template-columns: 1fr 1fr;
    }
  }
  /* A desktop has the height to list the places. */
  @media (min-width: 60rem) and (min-height: 34rem) and (orientation: landscape) {
    main {
      --gap: clamp(10px, 1.8dvh, 18px);
      --edge-room: clamp(20px, 5dvh - 10px, 48px);
      --padding: clamp(4px, 3dvh - 13px, 14px);
    }
    header {
      text-align: left;
    }
    h1 {
      font-size: clamp(40px, min(8dvh, 6.2vw), 76px);
    }
    p {
      margin-block: 0.4rem var(--gap);
      font-size: 1.1rem;
    }
    nav {
      grid-template-columns: 1fr;
    }
  }
</style>
