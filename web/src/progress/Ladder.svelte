<!-- @component Where a rating stands among the computer levels, which are drawn at even steps. -->
<script lang="ts">
  import { levelName } from "../levels";
  import { rungOf } from "./rungs";

  let { value, anchors }: { value: number; anchors: Record<string, number> } = $props();

  const levels = $derived(Object.keys(anchors));
  const share = $derived((rungOf(value, Object.values(anchors)) + 0.5) / levels.length);
</script>

<!-- The sentence beside it says the same. -->
<div aria-hidden="true" style:--at="{100 * share}%">
  {#each levels as level (level)}<span>{levelName(level)}</span>{/each}
  <i></i>
</div>

<style>
  div {
    position: relative;
    display: grid;
    grid-auto-columns: 1fr;
    grid-auto-flow: column;
    padding-top: 18px;
    color: var(--muted);
    font-size: 16px;
    line-height: 1.25;
    text-align: center;
  }
  div::before,
  span::before,
  i {
    content: "";
    position: absolute;
    top: 8px;
    border-radius: 8px;
    translate: -50% -50%;
  }
  div::before {
    left: 50%;
    width: 100%;
    height: 4px;
    background: linear-gradient(to right, var(--accent) var(--at), var(--line) 0);
  }
  span {
    display: grid;
    justify-items: center;
  }
  span::before {
    width: 2px;
    height: 12px;
    background: var(--edge);
    translate: 0 -50%;
  }
  i {
    left: var(--at);
    width: 18px;
    height: 18px;
    border: 3px solid var(--surface);
    border-radius: 50%;
    background: var(--accent);
  }
</style>
