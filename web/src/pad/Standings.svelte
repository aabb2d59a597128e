<!-- @component Each side's total and place, large enough to read across a table. -->
<script lang="ts">
  import Trophy from "@lucide/svelte/icons/trophy";
  import type { PadSheet } from "../engine/messages";
  import { text } from "../text/pad";
  import { table } from "../text/table";

  let { sheet }: { sheet: PadSheet } = $props();

  const { sides } = $derived(sheet);
  const winners = $derived(sides.filter(({ won }) => won).map(({ name }) => name));
  const level = $derived(sides.every(({ place }) => place === 1));
  const columns = $derived(
    [2, 4].includes(sides.length) ? 2 : sides.length <= 6 || sides.length === 9 ? 3 : 4,
  );
</script>

<div class="felt standings">
  <div role="status">
    {#if winners.length}<h2>
        <Trophy size="1em" aria-hidden="true" /> <bdi>{text.winners(winners)}</bdi>
      </h2>{/if}
  </div>
  <ul aria-label={text.standings} style:--columns={columns}>
    {#each sides as { name, total, place, aside }, at (at)}
      <li class={{ first: place === 1 && !level }}>
        <bdi>{name}</bdi>
        <b data-total>{table.number(total)}</b>
        <small>{[!level && text.place(place), aside].filter(Boolean).join(" · ")}</small>
      </li>
    {/each}
  </ul>
</div>

<style>
  .standings {
    container-type: inline-size;
    padding: 0.4rem;
    border-radius: var(--radius-large);
  }
  h2 {
    padding: 0.7rem 0.5rem 0.9rem;
    color: var(--gold);
    font-size: 1.8rem;
    overflow-wrap: anywhere;
    text-align: center;
  }
  ul {
    display: flex;
    flex-wrap: wrap;
    justify-content: center;
    gap: 0.3rem;
    margin: 0;
    padding: 0;
    list-style: none;
  }
  li {
    display: grid;
    grid-template: 1fr auto 1.2rem / minmax(0, 1fr);
    align-items: center;
    width: calc((100% + 0.3rem) / var(--columns) - 0.31rem);
    padding: 0.35rem 0.25rem;
    border-radius: 0.9rem;
    background: #00000047;
    line-height: 1.1;
    text-align: center;
  }
  bdi {
    font-size: clamp(1rem, 13cqi / var(--columns), 1.6rem);
    font-weight: 650;
    overflow-wrap: anywhere;
  }
  li b {
    font: 700 min(30cqi / var(--columns), 5.5rem) / 1.05 var(--font-display);
    font-variant-numeric: lining-nums tabular-nums;
  }
  small {
    color: var(--on-felt-muted);
    font-size: 1rem;
  }
  .first {
    box-shadow: inset 0 0 0 2px var(--gold);
  }
  .first b {
    color: var(--gold);
  }
</style>
