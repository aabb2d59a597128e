<!-- @component A playing card, or with `null` its back. It is 5em by 7em: size it with the font. -->
<script lang="ts">
  import pictures from "virtual:courts";
  import { t } from "../words/words.svelte";
  import Joker from "./Joker.svelte";
  import { isJoker, rankOf, suitOf } from "./notation";
  import { pips, SHAPES } from "./pips";

  interface Props {
    card: string | null;
    /** One large index and no pips, for a card too small to show more. */
    plain?: boolean;
    /** A larger index and a single pip, for a player who has asked for large cards. */
    jumbo?: boolean;
    /** Grey it, as one that can't be played. Its index keeps its full colour. */
    dimmed?: boolean;
    /** Hide it from screen readers, when what holds it says its name. */
    silent?: boolean;
  }

  let { card, plain = false, jumbo = false, dimmed = false, silent = false }: Props = $props();

  const label = $derived(card ? t("shell-card", { card }) : t("shell-card-face-down"));
</script>

{#snippet index(rank: string, suit: string)}
  <text
    x="14"
    y="27.5"
    textLength={rank.length > 1 ? 21 : /[AKQ]/.test(rank) ? 19 : null}
    lengthAdjust="spacingAndGlyphs"
  >
    {rank}
  </text>
  <path d={SHAPES[suit]} transform="translate(14 42.5) scale(.16)" />
{/snippet}

<span class={["card", { back: !card, dimmed }]} role="img" aria-label={label} aria-hidden={silent || null}>
  {#if card && isJoker(card)}
    <svg viewBox="0 0 100 140" aria-hidden="true"><Joker {card} /></svg>
  {:else if card}
    {const rank = $derived(rankOf(card))}
    {const suit = $derived(suitOf(card))}
    <svg viewBox="0 0 100 140" aria-hidden="true" style:fill="var(--card-{suit})">
      {#if plain}
        <text class="large" x="50" y="62">{rank}</text>
        <path d={SHAPES[suit]} transform="translate(50 101) scale(.54)" />
      {:else if jumbo}
        {#if pictures[card]}
          <image href={pictures[card]} x="35" y="38" width="58" height="94" preserveAspectRatio="none" />
          <rect class="frame" x="35" y="38" width="58" height="94" />
        {:else}
          <path d={SHAPES[suit]} transform="translate(63 101) scale(.52)" />
        {/if}
        <g transform="translate(-1.5 0) scale(1.3)" data-index>{@render index(rank, suit)}</g>
      {:else}
        {#if pictures[card]}
          <image href={pictures[card]} x="13" y="10" width="74" height="120" preserveAspectRatio="none" />
          <path class="notch" d="M9 8H27V51q0 5-5 5H9ZM91 132H82V109q0-3 3-3H91Z" />
          <path class="frame" d="M27 10H87V106H85q-3 0-3 3v21H13V56H22q5 0 5-5Z" />
        {:else}
          {#each pips(rank) as transform (transform)}
            <path d={SHAPES[suit]} {transform} />
          {/each}
        {/if}
        <g data-index>{@render index(rank, suit)}</g>
        <g transform="translate(97.5 137) scale(-.55)">{@render index(rank, suit)}</g>
      {/if}
    </svg>
  {/if}
</span>

<style>
  .card {
    position: relative;
    display: block;
    flex: none;
    width: 5em;
    height: 7em;
    border-radius: 0.42em;
    background: var(--paper);
    box-shadow:
      0 0 0 0.5px #00000047,
      -0.03em 0.05em 0.22em #00000047;
    transition: background-color calc(0.2s * var(--pace, 1));
    user-select: none;
    forced-color-adjust: none;
  }
  svg {
    display: block;
    width: 100%;
    height: 100%;
    pointer-events: none;
  }
  text {
    font: 700 29px var(--font-display);
    text-anchor: middle;
    text-rendering: geometricPrecision;
  }
  .large {
    font-size: 64px;
    letter-spacing: -3px;
  }
  .notch {
    fill: var(--paper);
    transition: fill calc(0.2s * var(--pace, 1));
  }
  .frame {
    fill: none;
    stroke: #27407f;
    stroke-width: 0.7;
  }
  .dimmed {
    --paper: #bcc5c1;
  }
  .dimmed svg > :global(:not([data-index], .notch)) {
    opacity: 0.4;
  }
  .back::before {
    content: "";
    position: absolute;
    inset: 0.28em;
    border-radius: 0.22em;
    background:
      url("back.svg") center / 100% 100%,
      var(--back-pattern),
      var(--back);
  }
</style>
