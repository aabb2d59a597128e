<!-- @component The rules that are not the standard game's. -->
<script lang="ts">
  import type { Difference } from "../engine/messages";
  import { say, t } from "../words/words.svelte";

  let { differences }: { differences: Difference[] } = $props();
</script>

{#if differences.length}
  <dl data-differences>
    {#each differences as { group, title, here, standard }, place (place)}
      <div>
        <dt>
          {say(title)}
          {#if say(group) !== say(title)}<small>{say(group)}</small>{/if}
        </dt>
        <dd><b>{say(here)}</b> <small>{t("picker-instead-of", { standard })}</small></dd>
      </div>
    {/each}
  </dl>
{:else}
  <p class="muted">{t("picker-no-differences")}</p>
{/if}

<style>
  dl,
  dd {
    margin: 0;
  }
  div {
    display: grid;
    grid-template-columns: minmax(0, 2fr) minmax(0, 3fr);
    gap: 0.75rem;
    padding-block: 0.45rem;
    line-height: 1.3;
  }
  div + div {
    border-top: 1px solid var(--line);
  }
  b {
    font-weight: 700;
  }
  small {
    display: block;
    color: var(--muted);
  }
</style>
