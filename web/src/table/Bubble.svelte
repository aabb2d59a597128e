<!-- @component Why a move was refused. It floats over the table for a moment. -->
<script lang="ts">
  import type { Snippet } from "svelte";
  import { em } from "./geometry";

  interface Props {
    /** The height, in units, that it stands on. */
    at: number;
    children: Snippet;
  }

  let { at, children }: Props = $props();
</script>

<div class="bubble" style:top={em(at)}>{@render children()}</div>

<style>
  .bubble {
    position: absolute;
    inset-inline: 0.5em;
    z-index: 50;
    display: flex;
    align-items: center;
    gap: 0.6em;
    width: fit-content;
    max-width: min(30em, 100% - 1em);
    margin-inline: auto;
    padding: 0.55em 0.8em;
    border-radius: 0.8em;
    background: #fff4d1;
    box-shadow: 0 0.3em 1.2em #00000080;
    color: var(--on-gold);
    pointer-events: none;
    translate: 0 -100%;
    animation: appear 0.18s var(--ease);
  }
  .bubble > :global(p) {
    font-size: calc(1em * var(--text));
    font-weight: 600;
    line-height: 1.3;
  }
  .bubble > :global(svg) {
    flex: none;
  }
  @keyframes appear {
    from {
      scale: 0.92;
    }
  }
</style>
