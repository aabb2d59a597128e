<!-- @component A game on its own cloth, all of which is one button. It fills the box that it is given. -->
<script lang="ts" module>
  export interface Way {
    /** What a tap does. It is written out only on a tile that is `waiting`. */
    label: string;
    href?: string;
    onclick?: () => void;
  }
</script>

<script lang="ts">
  import ArrowRight from "@lucide/svelte/icons/arrow-right";
  import Check from "@lucide/svelte/icons/check";
  import type { Snippet } from "svelte";
  import type { Listing } from "../games";
  import { say, t } from "../words/words.svelte";
  import { clothOf } from "./cloth";
  import Fan from "./Fan.svelte";

  interface Props {
    listing: Listing;
    /** Where a tap leads, once that is known. */
    way?: Way;
    /** A game is waiting for the player here. */
    waiting?: boolean;
    /** The player has finished what the tile offers. */
    done?: boolean;
    /** Two short lines under the title. */
    children: Snippet;
  }

  let { listing, way, waiting = false, done = false, children }: Props = $props();
  const id = $props.id();
</script>

<section style:--cloth={clothOf(listing.name)} aria-labelledby="{id}-title">
  <div class="words">
    <h2 id="{id}-title">{say(listing.title)}</h2>
    <p id="{id}-about">{@render children()}</p>
  </div>
  <Fan cards={listing.fan} held />
  {#if way}
    {const { label, href, onclick } = $derived(way)}
    {#if waiting || done}
      <span class={{ waiting }} aria-hidden="true">
        {#if done}<Check size="1.1em" />{/if}{label}{#if waiting}<ArrowRight size="1.1em" />{/if}
      </span>
    {/if}
    <svelte:element
      this={href ? "a" : "button"}
      class="way"
      aria-label={t("menu-action-on-game", { action: label, game: listing.title })}
      aria-describedby="{id}-about"
      {...{ href, onclick }}
    />
  {/if}
</section>

<style>
  section {
    position: relative;
    display: grid;
    grid-template: auto minmax(var(--least-cards, 2rem), 1fr) auto / minmax(0, 1fr);
    container-type: inline-size;
    border-radius: clamp(1.1rem, 2.4vmin, 1.6rem);
    background:
      radial-gradient(85% 50% at 50% 80%, #ffffff30, transparent),
      linear-gradient(#00000047, transparent) var(--cloth);
    box-shadow:
      inset 0 1px #ffffff2b,
      0 0.3rem 1rem #00000033;
    color: var(--on-felt);
    transition: scale 0.12s;
  }
  .words {
    padding: clamp(0.5rem, min(8cqw, 1.7dvh + 1.5cqw - 0.3rem), 1.75rem) 4cqw 0.2rem;
    text-align: center;
  }
  h2 {
    font-size: clamp(17px, 12.4cqw, 2.3rem);
    letter-spacing: -0.01em;
  }
  p {
    max-width: 10.5em;
    margin: 0.15em auto 0;
    font-size: max(16px, min(1rem, 10.3cqw), min(7cqw, 1.25rem));
    line-height: 1.15;
    overflow-wrap: anywhere;
    text-wrap: balance;
  }
  span {
    display: flex;
    align-items: center;
    justify-content: center;
    gap: 0.3em;
    padding: clamp(0.2rem, 2dvh - 0.6rem, 0.7rem) 0.3em;
    border-radius: inherit;
    border-top-left-radius: 0;
    border-top-right-radius: 0;
    background: color-mix(in srgb, var(--cloth) 60%, black);
    font-size: clamp(16px, 7cqw, 1.25rem);
    font-weight: 700;
    line-height: 1.1;
  }
  .waiting {
    background: var(--gold);
    color: var(--on-gold);
  }
  .way {
    position: absolute;
    inset: 0;
    /* It shows only in forced colours, which take the cloth away. */
    border: 1px solid transparent;
    border-radius: inherit;
  }
  section:has(.way:active) {
    scale: 0.98;
  }
  @media (hover: hover) {
    section:has(.way:hover) {
      --spread: 18deg;
    }
    .way:hover {
      background: #ffffff0f;
    }
  }
</style>
