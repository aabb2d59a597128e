<!-- @component A game as a small card table, all of which is one button. It takes its size from the font. -->
<script lang="ts" module>
  export interface Way {
    /** Written on a plate on the rail. */
    label: string;
    href?: string;
    onclick?: () => void;
  }
</script>

<script lang="ts">
  import type { Snippet } from "svelte";
  import type { Listing } from "../games";
  import { text } from "../text/menu";
  import { clothOf } from "./cloth";
  import Fan from "./Fan.svelte";

  interface Props {
    listing: Listing;
    /** Where a tap leads, once that is known. */
    way?: Way;
    /** A game is waiting for the player here. */
    lit?: boolean;
    /** Two short lines under the title. */
    children: Snippet;
    /** A second control, for the top right. */
    corner?: Snippet;
  }

  let { listing, way, lit = false, children, corner }: Props = $props();
  const id = $props.id();
</script>

<section class={{ lit }} style:--cloth={clothOf(listing.name)} aria-labelledby="{id}-title">
  <Fan cards={listing.fan} />
  <div class="words">
    <h2 id="{id}-title">{listing.title}</h2>
    <p id="{id}-about">{@render children()}</p>
  </div>
  {#if way}
    {const { label, href, onclick } = $derived(way)}
    <svelte:element
      this={href ? "a" : "button"}
      class="way"
      aria-label={text.about(label, listing.title)}
      aria-describedby="{id}-about"
      {...{ href, onclick }}
    >
      <span>{label}</span>
    </svelte:element>
  {/if}
  {@render corner?.()}
</section>

<style>
  section {
    --rail: 0.3em;
    /* Margins that a short screen does without. */
    --air: clamp(0em, 4dvh - 1.7rem, 0.6em);
    --round: var(--corners, 1.7em);

    position: relative;
    display: grid;
    grid-template: minmax(2.2em, 1fr) auto / minmax(0, 1fr);
    gap: calc(0.1em + 0.4 * var(--air));
    padding: 0 0.55em calc(1.1em + 0.5 * var(--air));
    border-radius: var(--round);
    background: linear-gradient(#96643a, #5c371d 35%, #452713);
    box-shadow:
      0 0 0 1px #00000059,
      0 0.4em 1em #00000066;
    color: var(--on-felt);
    text-align: center;
    isolation: isolate;
    transition: scale 0.12s;
  }
  section::before {
    position: absolute;
    inset: var(--rail);
    z-index: -1;
    border-radius: calc(var(--round) - var(--rail));
    background:
      url("../table/nap.svg"),
      radial-gradient(75% 70% at 50% 25%, #ffffff29, transparent) var(--cloth);
    box-shadow:
      inset 0 0 0 1px #1e1007,
      inset 0 0 1.6em #00000073;
    content: "";
  }
  .lit {
    background: linear-gradient(#ffe9a8, var(--gold) 30%, #b98526);
    box-shadow:
      0 0 0 1px #00000059,
      0 0 0.9em #f2c66159;
  }
  section > :global(.fan) {
    margin: calc(2 * var(--air) - 0.3em) 0.8em 0;
  }
  h2 {
    font-size: max(18px, min(1.2em, 5.4vw));
    text-shadow: 0 0.05em 0.15em #00000066;
  }
  p {
    max-width: 11.5em;
    min-height: 2lh;
    margin: 0.15em auto 0;
    font-size: max(1rem, 0.75em);
    line-height: 1.15;
    overflow-wrap: anywhere;
    text-wrap: balance;
  }
  .way {
    position: absolute;
    inset: 0;
    display: grid;
    place-items: end center;
    border-radius: inherit;
    color: var(--gold);
    text-decoration: none;
  }
  span {
    display: var(--plain-plate, block);
    min-width: 4.6em;
    padding: 0.1em 0.8em;
    border: 1px solid #b98526;
    border-radius: 1em;
    background: #2a180b;
    box-shadow: 0 0.1em 0.3em #00000066;
    font-size: max(16px, 0.75em);
    font-weight: 700;
    line-height: 1.1;
    translate: 0 0.55em;
  }
  .lit span {
    display: block;
    border-color: #ffe9a8;
    background: var(--gold);
    color: var(--on-gold);
  }
  section:has(.way:active) {
    scale: 0.98;
  }
  @media (hover: hover) {
    section:has(.way:hover) {
      --spread: 19deg;
    }
    .way:hover span {
      background: var(--gold);
      color: var(--on-gold);
    }
  }

  /* A phone on its side has no height to spare, so the cards go beside the words. */
  @media (min-width: 36rem) and (max-height: 32rem) {
    section {
      grid-template: auto / minmax(0, 2fr) minmax(0, 4fr);
      gap: 0.2em;
      padding: 0.5em 0.7em 0.85em;
      text-align: left;
    }
    section > :global(.fan) {
      margin: 0.35em 0 0;
    }
    .words {
      align-self: center;
    }
    h2 {
      font-size: max(18px, min(1.2em, 2.3vw));
    }
    p {
      margin-left: 0;
    }
  }
</style>
