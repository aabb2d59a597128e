<!-- @component The headings of the help that is open, each of which scrolls to its place. Only beside the help. -->
<script lang="ts">
  import { t } from "../words/words.svelte";

  let { headings }: { headings: HTMLElement[] } = $props();

  function show(heading: HTMLElement) {
    heading.focus({ preventScroll: true });
    heading.scrollIntoView();
  }
</script>

{#if headings.length}
  <nav aria-label={t("help-contents")}>
    {#each headings as heading (heading)}
      <button type="button" onclick={() => show(heading)}>{heading.textContent}</button>
    {/each}
  </nav>
{/if}

<style>
  nav {
    display: none;
    border-left: 2px solid var(--line);
  }
  button {
    min-height: 2.1rem;
    padding: 0.3rem 1rem;
    color: var(--accent);
    font-weight: 600;
    line-height: 1.25;
    text-align: start;
  }
  button:hover {
    text-decoration: underline;
  }
  @media (min-width: 44rem) {
    nav {
      display: grid;
    }
  }
</style>
