<!-- @component Panels in one column, or shared between two where there is room. -->
<script lang="ts">
  import type { Snippet } from "svelte";

  let { children }: { children: Snippet } = $props();
</script>

<div>{@render children()}</div>

<style>
  div {
    margin-bottom: -1.25rem;
    columns: 2 21rem;
    column-gap: 1.25rem;
  }
  div > :global(section) {
    margin-bottom: 1.25rem;
    break-inside: avoid;
  }
</style>
