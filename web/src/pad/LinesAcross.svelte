<!-- @component A pad's lines as on paper, with a column for each side. -->
<script lang="ts">
  import type { PadSheet } from "../engine/messages";
  import { gameNamed } from "../games";
  import { asScore } from "../words/formats";
  import { say, t } from "../words/words.svelte";
  import Pencil from "./Pencil.svelte";
  import Total from "./Total.svelte";

  interface Props {
    sheet: PadSheet;
    oncorrect: (line: number) => void;
    /** More than its room, if it can't fit without breaking a word or a figure. */
    width: number;
  }

  let { sheet, oncorrect, width = $bindable() }: Props = $props();

  const { game, sides, rows } = $derived(sheet);
</script>

<table class={{ pair: sides.length === 2 }} bind:offsetWidth={width} style:--columns={sides.length + 1}>
  <thead>
    <tr>
      <th scope="col">{t("scores-deal-column", { word: gameNamed(game).dealWord })}</th>
      {#each sides as { name }, side (side)}<th scope="col"><bdi>{say(name)}</bdi></th>{/each}
    </tr>
  </thead>
  <tbody>
    {#each [...rows.entries()].reverse() as [line, row] (line)}
      <tr>
        <th scope="row"><Pencil {game} {row} onclick={() => oncorrect(line)} /></th>
        {#each sides.keys() as side (side)}<td><Total {row} {side} /></td>{/each}
      </tr>
    {/each}
    {#if sides.some(({ start }) => start)}
      <tr>
        <th scope="row" class="muted">{t("scorepad-brought-forward")}</th>
        {#each sides as { start }, side (side)}<td><b>{asScore(start)}</b></td>{/each}
      </tr>
    {/if}
  </tbody>
</table>

<style>
  table {
    width: 100%;
    border-spacing: 0;
    font-size: 1.15rem;
    line-height: 1.2;
    text-align: center;
  }
  th,
  td {
    width: calc(100% / var(--columns));
    min-width: 54px;
    padding: 0.35rem 0.2rem;
    border-bottom: 1px solid var(--line);
    vertical-align: top;
  }
  thead th {
    border-color: var(--edge);
    vertical-align: bottom;
  }
  thead th,
  .muted {
    font-size: 1rem;
  }
  th:first-child {
    text-align: left;
  }
  tbody th {
    vertical-align: middle;
  }
  /* Two sides always fit across, even if a long name must be broken. */
  .pair :global(bdi) {
    overflow-wrap: anywhere;
  }
  /* On a phone the keys leave too little room for names that stay. */
  @media (min-width: 44rem) {
    thead th {
      position: sticky;
      top: var(--bar);
      z-index: 1;
      background: var(--surface);
    }
  }
</style>
