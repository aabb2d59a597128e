<!-- @component A note that floats over the table: why a move was refused, or a first-game tip. -->
<script lang="ts">
  import type { Snippet } from "svelte";
  import { em } from "./geometry";

  interface Props {
    /** The height, in units, that the note hangs from, or with `above` stands on. */
    at: number;
    above?: boolean;
    children: Snippet;
  }

  let { at, above = false, children }: Props = $props();
</script>

<div class={["bubble", { above }]} style:top={em(at)}>{@render children()}</div>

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
    animation: appear 0.18s var(--ease);
  }
  .above {
    translate: 0 -100%;
  }
  .bubble > :global(p) {
    font-size: 0.875em;
    font-weight: 600;
    line-height: 1.3;
  }
  .bubble > :global(:is(svg, button)) {
    --focus: #0b57d0;

    flex: none;
    font-size: 0.875em;
    pointer-events: auto;
  }
  @keyframes appear {
    from {
      scale: 0.92;
    }
  }
</style>
