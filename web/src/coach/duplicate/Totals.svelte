<!-- @component Each player's total on the same cards, and any help that they had. For use on felt. -->
<script lang="ts">
  import type { Run } from "../../engine/messages";
  import { helpTaken } from "../../history/wording";
  import { shownName } from "../../players";
  import { t } from "../../words/words.svelte";
  import { wordingOf } from "../wording";
  import { totalOf } from "./total";

  let { game, runs }: { game: string; runs: Run[] } = $props();

  const { netPoints } = $derived(wordingOf(game));
</script>

<dl>
  {#each runs as run, place (place)}
    {const help = $derived(helpTaken(run))}
    <div data-run>
      <dt><bdi>{shownName(run.name)}</bdi></dt>
      <dd class="total">
        <b>{totalOf(game, run)}</b>
        {#if netPoints}<small>{t("compare-net-total")}</small>{/if}
      </dd>
      <dd class="notes">
        <small class={["outcome", { won: run.won }]}>{t("compare-outcome", { won: run.won })}</small>
        {#if help}<small class="help">{help}</small>{/if}
      </dd>
    </div>
  {/each}
</dl>

<style>
  dl {
    display: grid;
    gap: 0.4rem;
    margin: 0.25rem 0;
  }
  div {
    display: grid;
    grid-template-columns: minmax(0, 1fr) auto;
    align-items: center;
    gap: 0.2rem 0.4rem;
    padding: 0.55rem 0.7rem;
    border-radius: var(--radius);
    background: #00000038;
    line-height: 1.2;
  }
  dt {
    font-weight: 650;
  }
  dd {
    margin: 0;
  }
  .total {
    display: grid;
    grid-area: 1 / 2 / 3;
    justify-items: end;
  }
  b {
    font: 700 1.6rem/1.1 var(--font-display);
  }
  .notes {
    display: flex;
    flex-wrap: wrap;
    align-items: baseline;
    gap: 0.2rem 0.5rem;
    font-weight: 600;
  }
  .outcome {
    padding: 0.1em 0.6em;
    border-radius: 1em;
    background: #ffffff24;
    text-transform: capitalize;
  }
  .won {
    background: var(--gold);
    color: var(--on-gold);
  }
  .help {
    color: var(--gold);
  }
</style>
