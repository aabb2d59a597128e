<!-- @component A grid of `Tile`s within a screen: two abreast, or three where there is room. -->
<script lang="ts">
  import type { Snippet } from "svelte";

  let { children }: { children: Snippet } = $props();
</script>

<div>{@render children()}</div>

<style>
  div {
    --least-cards: clamp(4rem, 14vmin, 7.5rem);

    display: grid;
    grid-auto-rows: 1fr;
    grid-template-columns: repeat(auto-fill, minmax(max(min(45%, 10rem), 30%), 1fr));
    gap: clamp(0.65rem, 2vmin, 1.1rem);
  }
</style>
