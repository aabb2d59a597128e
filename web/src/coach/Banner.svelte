<!-- @component A panel of felt at the head of a screen. -->
<script lang="ts">
  import type { Snippet } from "svelte";

  let { title, children }: { title?: string; children: Snippet } = $props();
</script>

<section class="felt">
  {#if title}<h2>{title}</h2>{/if}
  {@render children()}
</section>

<style>
  section {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: 0.5rem;
    padding: 1.1rem;
    border-radius: var(--radius-large);
    background: radial-gradient(120% 140% at 30% 0, var(--felt), var(--felt-shade)) var(--felt);
    box-shadow: var(--shadow);
    overflow-wrap: anywhere;
  }
  h2 {
    font-size: 1.5rem;
  }
</style>
