<!-- @component The convention card: what a computer player's calls promise, and the customs that it keeps. -->
<script lang="ts">
  import type { ConventionCard } from "../engine/messages";
  import { say, t } from "../words/words.svelte";

  let { card }: { card: ConventionCard } = $props();
</script>

<div class="card">
  {#if card.promises.length}
    <p>{t("help-conventions-promises")}</p>
    <dl>
      {#each card.promises as { call, shows }, place (place)}
        <div>
          <dt>{say(call)}</dt>
          <dd>{say(shows)}</dd>
        </div>
      {/each}
    </dl>
  {/if}
  <ul>
    {#each card.customs as custom, place (place)}<li>{say(custom)}</li>{/each}
  </ul>
</div>

<style>
  .card,
  ul {
    display: grid;
    gap: 0.65rem;
  }
  dl,
  dd,
  ul {
    margin: 0;
  }
  dl div {
    padding-block: 0.5rem;
    border-bottom: 1px solid var(--line);
  }
  dt {
    font-weight: 600;
  }
  ul {
    padding-inline-start: 1.1rem;
    list-style: disc;
  }
</style>
