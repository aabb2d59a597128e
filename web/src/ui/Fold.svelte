<!-- @component A heading that opens on what is under it. Several in a row make a ruled list. -->
<script lang="ts">
  import ChevronDown from "@lucide/svelte/icons/chevron-down";
  import type { Snippet } from "svelte";

  interface Props {
    title: string;
    badge?: string;
    open?: boolean;
    children: Snippet;
  }

  let { title, badge, open = $bindable(false), children }: Props = $props();
</script>

<details bind:open>
  <summary>
    <b>{title}</b>
    {#if badge}<small>{badge}</small>{/if}
    <ChevronDown size="1.25em" aria-hidden="true" />
  </summary>
  <div>{@render children()}</div>
</details>

<style>
  details:not(:first-child) {
    border-top: 1px solid var(--line);
  }
  summary {
    display: flex;
    align-items: center;
    gap: 0.6rem;
    min-height: 3.1rem;
    padding-block: 0.5rem;
    list-style: none;
    cursor: pointer;
  }
  summary::-webkit-details-marker {
    display: none;
  }
  b {
    flex: 1;
    font-weight: 700;
    line-height: 1.25;
  }
  small {
    padding: 0.15em 0.7em;
    border-radius: 1em;
    background: var(--gold-wash);
    font-weight: 650;
  }
  summary > :global(svg) {
    flex: none;
    color: var(--muted);
    transition: rotate 0.2s var(--ease);
  }
  [open] > summary > :global(svg) {
    rotate: 180deg;
  }
  div {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: 1.1rem;
    padding-bottom: 1.1rem;
  }
</style>
