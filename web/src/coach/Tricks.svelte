<!-- @component The chance of each number of tricks, as columns. -->
<script lang="ts">
  import { asPercent } from "../words/formats";
  import { t } from "../words/words.svelte";

  let { title, chances }: { title: string; chances: number[] } = $props();

  const most = $derived(Math.max(...chances));
  const fewest = $derived(chances.findIndex((chance) => chance > 0));
</script>

<figure>
  <figcaption>{title}</figcaption>
  <ol>
    {#each [...chances.entries()].slice(fewest) as [tricks, chance] (tricks)}
      <li class={{ likeliest: chance === most }}>
        <span class="spoken">{t("hint-figures-trick-chance", { tricks, chance: asPercent(chance) })}</span>
        <small aria-hidden="true">{asPercent(chance)}</small>
        <i style:height="{(2.2 * chance) / most}rem"></i>
        <b aria-hidden="true">{tricks}</b>
      </li>
    {/each}
  </ol>
</figure>

<style>
  figure {
    margin: 0;
  }
  figcaption {
    padding: 0 0.5rem 0.25rem;
    color: var(--muted);
    font-weight: 600;
  }
  ol {
    display: flex;
    align-items: end;
    justify-content: center;
    gap: 0.2rem;
    margin: 0;
    padding: 0;
    list-style: none;
  }
  li {
    position: relative;
    display: grid;
    flex: 0 1 3.2rem;
    min-width: 0;
    text-align: center;
  }
  small {
    color: var(--muted);
  }
  i {
    min-height: 2px;
    border-radius: 0.3rem 0.3rem 0 0;
    background: color-mix(in srgb, var(--accent) 40%, var(--surface));
  }
  .likeliest i {
    background: var(--accent);
  }
</style>
