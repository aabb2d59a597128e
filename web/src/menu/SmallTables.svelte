<!-- @component A grid of `SmallTable`s within a screen. -->
<script lang="ts">
  import type { Snippet } from "svelte";

  let { children }: { children: Snippet } = $props();
</script>

<div>{@render children()}</div>

<style>
  div {
    display: grid;
    grid-auto-rows: minmax(8.75em, auto);
    grid-template-columns: repeat(auto-fill, minmax(clamp(9em, 30%, 13em), 1fr));
    gap: 1.3em 0.75em;
    margin-block: 0.25em 0.5em;
  }
</style>
