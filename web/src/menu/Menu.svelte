<!-- @component The first screen, a room with a table for each game. It is drawn from storage alone. -->
<script lang="ts">
  import Link from "@lucide/svelte/icons/link";
  import Settings from "@lucide/svelte/icons/settings";
  import { engine } from "../engine/engine.svelte";
  import { games } from "../games";
  import CannotStart from "../shell/CannotStart.svelte";
  import { warmUp } from "../shell/warm-up.svelte";
  import { startGame } from "../solo/start";
  import { saves } from "../storage/saves";
  import { manifest } from "../text/manifest";
  import { text } from "../text/menu";
  import IconButton from "../ui/IconButton.svelte";
  import FirstGame from "./FirstGame.svelte";
  import FriendsGame from "./FriendsGame.svelte";
  import GameTile from "./GameTile.svelte";
  import { inProgressFirst } from "./latest";
  import { links } from "./links";
  import PasteLink from "./PasteLink.svelte";
  import { setups } from "./setups.svelte";
  import Status from "./Status.svelte";
  import Today from "./Today.svelte";
  import UnreadableSaves from "./UnreadableSaves.svelte";

  let tables = $state.raw(inProgressFirst());
  let pasting = $state(false);
  let first = $state<string>();

  for (const { name } of games) $effect(() => saves.onOtherTab(name, () => (tables = inProgressFirst())));
  warmUp();
</script>

<div class="menu felt">
  <header>
    <div class="name">
      <h1 tabindex="-1" {@attach (heading) => heading.focus()}>{manifest.name}</h1>
      <p>{text.tagline(games.length)}</p>
    </div>
    <div class="tools">
      <IconButton icon={Link} label={text.paste.title} onclick={() => (pasting = true)} />
      <IconButton icon={Settings} label={text.settings} href="#/settings" />
    </div>
    <FriendsGame />
    <Today />
  </header>
  <main>
    <UnreadableSaves />
    {#if engine.failure}
      <div class="failure"><CannotStart failure={engine.failure} /></div>
    {:else}
      <div class="games" style:--games={games.length}>
        {#each tables as { listing, save } (listing.name)}<GameTile
            {listing}
            {save}
            onfirst={() => (first = listing.name)}
          />{/each}
      </div>
    {/if}
  </main>
  <nav aria-label={text.more}>
    {#each links as { label, icon: Icon, href } (href)}
      <a {href}><Icon size="1.45em" strokeWidth={1.75} aria-hidden="true" />{label}</a>
    {/each}
  </nav>
  <Status />
</div>
{#if first}
  <FirstGame
    game={first}
    chooseLevels
    onplay={() => startGame(first!, $state.snapshot(setups[first!]))}
    onclose={() => (first = undefined)}
  />
{/if}
{#if pasting}<PasteLink onclose={() => (pasting = false)} />{/if}

<style>
  .menu {
    --columns: 2;
    --width: 30rem;

    display: grid;
    grid-template: auto 1fr auto auto / minmax(0, var(--width));
    justify-content: center;
    min-height: 100dvh;
    padding: max(clamp(0.5rem, 6dvh - 2rem, 2.5rem), env(safe-area-inset-top))
      max(0.85rem, env(safe-area-inset-right)) max(0.2rem, env(safe-area-inset-bottom))
      max(0.85rem, env(safe-area-inset-left));
    background:
      radial-gradient(90% 55% at 50% 0, #f2c6611f, transparent),
      radial-gradient(closest-corner, transparent 35%, #00000066) var(--room);
  }
  header {
    display: grid;
    grid-template-columns: minmax(0, 1fr) auto;
    align-items: center;
    gap: 0.4rem 0.5rem;
  }
  h1 {
    font-size: clamp(1.85rem, 5.2dvh, 4rem);
    letter-spacing: -0.02em;
    line-height: 1.12;
    text-shadow: 0 0.04em 0.2em #00000059;
  }
  header p {
    color: var(--gold);
    font-size: clamp(16px, min(3.6vw, 2dvh), 1.1rem);
  }
  .tools {
    display: flex;
  }
  header > :global(:is(a, .today)) {
    grid-column: 1 / -1;
  }
  main {
    display: flex;
    flex-direction: column;
    justify-content: center;
    gap: 1rem;
    padding-block: clamp(0.9rem, 2.6dvh, 2rem) clamp(0.7rem, 2dvh, 2rem);
  }
  .games {
    display: grid;
    flex: 1;
    grid-auto-rows: 1fr;
    grid-template-columns: repeat(var(--columns), minmax(0, 1fr));
    gap: 1.15em 0.75em;
    max-height: calc(13em * var(--games) / var(--columns));
    font-size: clamp(0.9rem, min(4.45vw, 2.5dvh), 1.05rem);
  }
  .failure {
    align-self: center;
  }
  nav {
    display: flex;
    flex-wrap: wrap;
    justify-content: center;
  }
  a {
    display: flex;
    flex: 1 0 25%;
    flex-direction: column;
    align-items: center;
    justify-content: center;
    max-width: 7.5em;
    min-height: 44px;
    padding-block: 0.25em;
    border-radius: var(--radius);
    color: inherit;
    font-weight: 600;
    line-height: 1.3;
    text-decoration: none;
    white-space: nowrap;
  }
  a :global(svg) {
    color: var(--gold);
  }
  @media (hover: hover) {
    a:hover {
      background: #ffffff14;
    }
  }

  /* On a short screen today's game needs the tagline's room, and gives it up to a friends' game. */
  @media (max-height: 44rem) {
    header p,
    header:has(> :global(a)) > :global(.today) {
      display: none;
    }
    /* The buttons give up their icons for the same reason. */
    a {
      flex: 1 0 auto;
      max-width: none;
      padding-inline: 0.45em;
      border: solid transparent;
      border-width: 4px 2px;
      border-radius: 2em;
      background: #00000047 padding-box;
    }
    a :global(svg) {
      display: none;
    }
    main {
      padding-block: 0.5rem 0.45rem;
    }
  }
  /* A plate that says Play on every table would crowd a small phone. */
  @media (max-width: 35.99rem) and (max-height: 44rem) {
    .games {
      --plain-plate: none;
    }
  }
  /* A tablet or a desktop. */
  @media (min-width: 36rem) and (min-height: 32.01rem) {
    .menu {
      --width: 44rem;
      --corners: 4.2em;
    }
    header {
      grid-template-columns: 1fr auto 1fr;
    }
    .name {
      grid-column: 2;
      text-align: center;
    }
    .tools {
      justify-self: end;
    }
    a {
      flex: 0 1 auto;
      min-width: min(6.6em, 11vw);
      padding-inline: 0.4em;
    }
    .games {
      gap: 1.5em;
      font-size: clamp(1rem, min(2.9vw, 2.5dvh), 1.45rem);
    }
  }
  @media (min-width: 36rem) and (orientation: landscape) {
    .menu {
      --columns: 3;
      --width: min(68rem, max(56rem, 125dvh));
    }
    .games {
      font-size: clamp(1rem, min(1.9vw, 2.5dvh), 1.45rem);
    }
  }
  /* A phone on its side: one line above the tables, and one below. */
  @media (min-width: 36rem) and (max-height: 32rem) {
    .menu {
      grid-template: auto 1fr auto / minmax(0, auto) minmax(12em, 1fr);
    }
    header,
    main {
      grid-column: 1 / -1;
    }
    header {
      display: flex;
      gap: 1rem;
    }
    .name {
      display: flex;
      flex: 1 0 auto;
      align-items: baseline;
      gap: 0.9rem;
    }
    .tools {
      flex: none;
      order: 1;
    }
  }
</style>
