<!-- @component A pad's lines where its sides don't fit across: a small table for each, with a row for each side. -->
<script lang="ts">
  import type { PadSheet } from "../engine/messages";
  import { asScore } from "../words/formats";
  import { say, t } from "../words/words.svelte";
  import Pencil from "./Pencil.svelte";
  import Total from "./Total.svelte";

  let { sheet, oncorrect }: { sheet: PadSheet; oncorrect: (line: number) => void } = $props();

  const { game, sides, rows } = $derived(sheet);
</script>

<div class="deals">
  {#each [...rows.entries()].reverse() as [line, row] (line)}
    <div>
      <Pencil {game} {row} heading onclick={() => oncorrect(line)} />
      <dl>
        {#each sides as { name }, side (side)}
          <dt><bdi>{say(name)}</bdi></dt>
          <dd><Total {row} {side} /></dd>
        {/each}
      </dl>
    </div>
  {/each}
  {#if sides.some(({ start }) => start)}
    <div>
      <p class="muted">{t("scorepad-brought-forward")}</p>
      <dl>
        {#each sides as { name, start }, side (side)}
          <dt><bdi>{say(name)}</bdi></dt>
          <dd><b class="start">{asScore(start)}</b></dd>
        {/each}
      </dl>
    </div>
  {/if}
</div>

<style>
  .deals {
    display: grid;
    grid-template-columns: repeat(auto-fill, minmax(min(100%, 19rem), 1fr));
    gap: 0.75rem 1.5rem;
    padding-inline: 0.2rem;
  }
  p {
    padding-block: 0.65rem;
    font-weight: 700;
  }
  dl {
    display: grid;
    grid-template-columns: minmax(4.5rem, 1fr) auto auto auto;
    margin: 0;
    border-top: 1px solid var(--edge);
    line-height: 1.2;
  }
  dt,
  dd {
    display: grid;
    align-items: center;
    padding-block: 0.25rem;
    border-bottom: 1px solid var(--line);
  }
  dt {
    overflow-wrap: anywhere;
  }
  dd {
    grid-column: 2 / -1;
    grid-template-columns: subgrid;
    justify-items: end;
    column-gap: 0.3rem;
    margin: 0;
    padding-left: 0.25rem;
    text-align: right;
  }
  .start {
    grid-column: -2;
  }
</style>
