<!-- @component Each player's total on the same cards, and any help that they had. For use on felt. -->
<script lang="ts">
  import type { Run } from "../../engine/messages";
  import { coach } from "../../text/coach";
  import { wordingOf } from "../wording";
  import { totalOf } from "./total";

  let { game, runs }: { game: string; runs: Run[] } = $props();

  const { netPoints } = $derived(wordingOf(game));
</script>

<dl>
  {#each runs as run, place (place)}
    {const help = $derived(coach.compare.help(run))}
    <div data-run>
      <dt><bdi>{run.name}</bdi></dt>
      <dd class="total">{totalOf(game, run)}</dd>
      {#if netPoints}<dd>{coach.compare.netTotal}</dd>{/if}
      <dd>{coach.compare.outcome(run.won)}</dd>
      {#if help}<dd class="help">{help}</dd>{/if}
    </div>
  {/each}
</dl>

<style>
  dl {
    display: flex;
    gap: 0.4rem;
    margin: 0.25rem 0;
  }
  div {
    flex: 1;
    min-width: 0;
    padding: 0.6rem 0.3rem;
    border-radius: var(--radius);
    background: #00000038;
    text-align: center;
  }
  dt {
    overflow: hidden;
    font-weight: 650;
    text-overflow: ellipsis;
    white-space: nowrap;
  }
  dd {
    margin: 0;
  }
  .total {
    font: 700 1.75rem/1.2 var(--font-display);
  }
  .help {
    color: var(--gold);
    font-weight: 600;
  }
</style>
