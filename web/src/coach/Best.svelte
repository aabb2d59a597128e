<!-- @component The move that the coach advises, and its reason. -->
<script lang="ts">
  import type { Advice } from "../engine/messages";
  import { say } from "../words/words.svelte";
  import Move from "./Move.svelte";

  let { game, advice }: { game: string; advice: Advice } = $props();
</script>

<div data-hint={advice.best.join(" ")}>
  <span><Move {game} move={advice.best} phase={advice.phase} verb /></span>
  <p data-reason>{say(advice.reason ?? advice.odds)}</p>
</div>

<style>
  div {
    display: flex;
    flex-wrap: wrap;
    align-items: center;
    gap: 0.5rem 1rem;
    padding: 0.75rem 0.9rem;
    border-radius: var(--radius);
    background: var(--gold-wash);
  }
  span {
    font: min(1.35rem, 5.9vw) var(--font-display);
  }
  p {
    flex: 1 1 11rem;
    line-height: 1.3;
    overflow-wrap: anywhere;
  }
</style>
