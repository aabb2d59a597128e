<!-- @component A joker, inside a card's SVG. Of two, the big one is in colour and the little one in black. -->
<script lang="ts">
  import { t } from "../words/words.svelte";
  import { BIG_JOKER, LITTLE_JOKER } from "./notation";

  let { card }: { card: string } = $props();

  const STAR = "M0-50 12-16 48-15 19 7 30 41 0 20-30 41-19 7-48-15-12-16Z";
  const COLOURS = { red: "#c8202b", blue: "#27407f", gold: "#edb945", blush: "#f0a59b" };
  const GREYS = { red: "#4a4e59", blue: "#b4b7bf", gold: "#e9e8e4", blush: "#ddd9d0" };
  const PLAIN = {
    ...COLOURS,
    ink: "#6a2c91",
    jester: "translate(55 78) scale(.94)",
    star: 0.25,
  };
  const LOOKS: Record<string, typeof PLAIN> = {
    [BIG_JOKER]: {
      ...COLOURS,
      ink: "#c8202b",
      jester: "translate(57 78)",
      star: 0.25,
    },
    [LITTLE_JOKER]: {
      ...GREYS,
      ink: "#191c24",
      jester: "translate(57 74) scale(.76)",
      star: 0.18,
    },
  };
  const { red, blue, gold, blush, ink, jester, star } = $derived(LOOKS[card] ?? PLAIN);
</script>

<g stroke="#191c24" stroke-width="1.1" stroke-linejoin="round" stroke-linecap="round">
  <g transform={jester}>
    <path fill={red} d="M-12 14-29 30-13 28-14 44 0 30 14 44 13 28 29 30 12 14Z" />
    <path fill={blue} d="M-9 16-14 44 0 30ZM12 14 29 30 13 28 4 20Z" />
    <path fill="#fdf3df" d="M-15-10C-17 8-9 23 0 25 9 23 17 8 15-10Z" />
    <path fill={gold} d="M-9-14C-13-30-8-48 11-53 4-44 11-30 9-14Z" />
    <path fill={red} d="M0-14C-4-36-26-42-30-17-24-24-18-20-16-9Z" />
    <path fill={blue} d="M0-14C4-36 26-42 30-17 24-24 18-20 16-9Z" />
    <path fill={gold} d="M-17-12Q0-20 17-12L16-6Q0-13-16-6Z" />
    <g fill={gold}>
      <circle cx="-30" cy="-14" r="3.3" />
      <circle cx="30" cy="-14" r="3.3" />
      <circle cx="13" cy="-53" r="3.3" fill={red} />
      <circle cx="-14" cy="46" r="2.6" />
      <circle cx="14" cy="46" r="2.6" />
      <circle cx="-30" cy="31" r="2.6" />
      <circle cx="30" cy="31" r="2.6" />
    </g>
    <path fill={blush} stroke="none" d="M-13 7a3 3 0 1 0 0-.1ZM7 7a3 3 0 1 0 0-.1Z" />
    <path fill="none" d="M-10 0q3.5-4 7 0M3 0q3.5-4 7 0M0 2l-2 5h3" />
    <path fill={red} d="M-7.5 11q7.5 3 15 0-2 7-7.5 7t-7.5-7Z" />
  </g>
</g>
<g fill={ink} data-index>
  <path d={STAR} transform="translate(14 20) scale({star})" />
  <text x="14" y="50" textLength="23" lengthAdjust="spacingAndGlyphs">{t("shell-joker-mark", { card })}</text>
</g>
<path d={STAR} fill={ink} transform="translate(89 126) scale({-0.55 * star})" />

<style>
  text {
    font: 800 17px var(--font);
    text-anchor: middle;
    text-rendering: geometricPrecision;
  }
</style>
