<!-- @component Each side's total and place, large enough to read across a table. -->
<script lang="ts">
  import Trophy from "@lucide/svelte/icons/trophy";
  import type { PadSheet } from "../engine/messages";
  import { asScore } from "../words/formats";
  import { say, t } from "../words/words.svelte";

  let { sheet }: { sheet: PadSheet } = $props();

  const { sides } = $derived(sheet);
  const winners = $derived(sides.filter(({ won }) => won));
  const several = $derived(winners.flatMap(({ players }) => players).length > 1);
  const level = $derived(sides.every(({ place }) => place === 1));
  const columns = $derived(
    [2, 4].includes(sides.length) ? 2 : sides.length <= 6 || sides.length === 9 ? 3 : 4,
  );
  const longest = (words: string[]) => Math.max(...words.map(({ length }) => length));
</script>

<div class="felt standings">
  <div role="status">
    {#if winners.length}<h2>
        <Trophy size="1em" aria-hidden="true" />
        <bdi>{t("scorepad-winners", { names: winners.map(({ name }) => name), several })}</bdi>
      </h2>{/if}
  </div>
  <ul
    aria-label={t("scorepad-standings")}
    style:--sides={sides.length}
    style:--narrow={columns}
    style:--wide={sides.length <= 5 ? sides.length : Math.ceil(sides.length / 2)}
    style:--letters={longest(sides.flatMap(({ name }) => say(name).split(" ")))}
    style:--figures={longest(sides.map(({ total }) => asScore(total)))}
  >
    {#each sides as { name, total, place, aside }, at (at)}
      <li class={{ first: place === 1 && !level }}>
        <bdi>{say(name)}</bdi>
        <b data-total>{asScore(total)}</b>
        <small>{[!level && t("scorepad-place", { place }), say(aside)].filter(Boolean).join(" · ")}</small>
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
    --columns: var(--narrow);

    display: flex;
    flex-wrap: wrap;
    gap: 0.3rem;
    margin: 0;
    padding: 0;
    list-style: none;
  }
  li {
    flex-grow: 1;
    display: grid;
    grid-template: 1fr auto minmax(1.2rem, auto) / minmax(0, 1fr);
    align-items: center;
    width: calc((100% + 0.3rem) / var(--columns) - 0.31rem);
    /* A long name takes a column from the row, so that it isn't broken. */
    min-width: min(var(--letters) * 8.5px + 0.5rem, 50% - 0.16rem);
    padding: 0.35rem 2px;
    border-radius: 0.9rem;
    background: #00000047;
    line-height: 1.1;
    text-align: center;
  }
  bdi {
    font-size: clamp(16px, min(13cqi, 160cqi / var(--letters)) / var(--columns), 1.5rem);
    font-weight: 650;
    overflow-wrap: anywhere;
  }
  li b {
    font: 700
      clamp(1.25rem, min(130cqi / var(--columns) / max(4.3, var(--figures)), 48dvh / var(--sides)), 4rem) /
      1.05 var(--font-display);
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
  @container (min-width: 40rem) {
    ul {
      --columns: var(--wide);
    }
  }
</style>
