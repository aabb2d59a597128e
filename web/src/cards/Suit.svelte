<!-- @component A suit's sign, for a line of text. Drawn, because fonts turn ♥ into an emoji. -->
<script lang="ts">
  import { t } from "../words/words.svelte";
  import { SHAPES } from "./pips";

  let { suit }: { suit: string } = $props();
</script>

<svg
  viewBox="-52 -52 104 104"
  role="img"
  aria-label={t("shell-suit", { suit })}
  style:fill="var(--suit-{suit})"
>
  <path d={SHAPES[suit]} />
</svg>

<style>
  svg {
    flex: none;
    width: 0.9em;
    height: 0.9em;
    vertical-align: -0.09em;
  }
</style>
