<!-- @component One part of the help. -->
<script lang="ts">
  import { SHAPES } from "../cards/pips";
  import Suit from "../cards/Suit.svelte";
  import type { GuideSection } from "../engine/messages";
  import { say } from "../words/words.svelte";
  import Pictured from "./Pictured.svelte";

  let { section }: { section: GuideSection } = $props();

  const [headings, ...rows] = $derived(section.table);
</script>

{#each section.paragraphs as paragraph, place (place)}<p>{say(paragraph)}</p>{/each}
{#if section.terms.length}
  <dl>
    {#each section.terms as { word, meaning }, place (place)}<div>
        <dt>{say(word)}.</dt>
        <dd>{say(meaning)}</dd>
      </div>{/each}
  </dl>
{/if}
{#each section.pictures as picture (picture)}<Pictured {picture} />{/each}
{#if headings}
  <table>
    <thead>
      <tr>
        {#each headings as heading, column (column)}
          <th scope="col">
            {#if typeof heading === "string" && Object.hasOwn(SHAPES, heading)}<Suit
                suit={heading}
              />{:else}{say(heading)}{/if}
          </th>
        {/each}
      </tr>
    </thead>
    <tbody>
      {#each rows as [first, ...cells], row (row)}
        <tr>
          <th scope="row">{say(first)}</th>
          {#each cells as cell, column (column)}<td>{say(cell)}</td>{/each}
        </tr>
      {/each}
    </tbody>
  </table>
{/if}

<style>
  dl {
    display: grid;
    gap: 0.3rem;
    margin: 0;
    padding: 0.6rem 0.8rem;
    border-radius: var(--radius);
    background: var(--gold-wash);
    line-height: 1.3;
  }
  dt,
  dd {
    display: inline;
    margin: 0;
  }
  dt {
    font-weight: 700;
  }
  table {
    width: 100%;
    overflow: hidden;
    border: 1px solid var(--line);
    border-radius: var(--radius);
    border-spacing: 0;
    font-variant-numeric: tabular-nums;
    text-align: center;
  }
  th,
  td {
    padding: 0.35rem 0.15rem;
    overflow-wrap: normal;
  }
  thead th {
    width: 10%;
    background: var(--sunken);
    line-height: 1.1;
  }
  thead :global(svg) {
    font-size: 1.2rem;
  }
  tbody tr > * {
    border-top: 1px solid var(--line);
  }
</style>
