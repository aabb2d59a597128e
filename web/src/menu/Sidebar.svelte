<!-- @component The main part of a screen, with a narrower one beside it where there is room. -->
<script lang="ts">
  import type { Snippet } from "svelte";

  /** `sideFirst` puts the narrower part above or before the main one. */
  let { children, side, sideFirst = false }: { children: Snippet; side: Snippet; sideFirst?: boolean } = $props();
</script>

<div class="both">
  {#if sideFirst}<div class="side">{@render side()}</div>{/if}
  <div class="main">{@render children()}</div>
  {#if !sideFirst}<div class="side">{@render side()}</div>{/if}
</div>

<style>
  .both {
    display: flex;
    flex-wrap: wrap;
    align-items: start;
    gap: 1.25rem;
  }
  .both > div {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: 0.75rem;
  }
  .main {
    flex: 99 1 27rem;
  }
  .side {
    flex: 1 1 20.5rem;
  }
</style>
