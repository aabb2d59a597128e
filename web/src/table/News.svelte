<!-- @component What a card has just changed for everyone. It shows for a moment over the tools, and takes no taps. -->
<script lang="ts">
  import { onBox, type Box } from "./geometry";

  let { text, box }: { text: string; box: Box } = $props();
</script>

<div style={onBox(box)}><p aria-hidden="true" data-news>{text}</p></div>

<style>
  div {
    z-index: 40;
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    padding-inline: 0.25em 0.4em;
    pointer-events: none;
  }
  p {
    display: grid;
    align-content: center;
    padding: 0 0.4em;
    overflow: hidden;
    border-radius: 0.7em;
    background: var(--gold);
    box-shadow: 0 0.2em 1em #00000080;
    color: var(--on-gold);
    font: 700 1em/1.15 var(--font-display);
    text-align: center;
    text-wrap: balance;
    animation: appear 0.25s var(--ease);
  }
  @keyframes appear {
    from {
      scale: 0.6;
    }
  }
</style>
