<!-- @component The group's record: each person's wins, and folded away, each pair of partners'. -->
<script lang="ts">
  import type { GroupTally } from "../../engine/messages";
  import Fold from "../../ui/Fold.svelte";
  import Panel from "../../ui/Panel.svelte";
  import { t } from "../../words/words.svelte";

  let { tallies }: { tallies: GroupTally[] } = $props();

  const alone = $derived(tallies.filter(({ names }) => names.length === 1));
  const pairs = $derived(tallies.filter(({ names }) => names.length > 1));
</script>

{#snippet lines(shown: GroupTally[])}
  <dl>
    {#each shown as { names, wins, games } (JSON.stringify(names))}
      <dt><bdi>{t("friends-record-names", { names })}</bdi></dt>
      <dd>{t("friends-record-won", { wins, games })}</dd>
    {/each}
  </dl>
{/snippet}

{#if alone.length}
  <Panel title={t("friends-record-title")}>
    {@render lines(alone)}
    {#if pairs.length}
      <div><Fold title={t("friends-record-partners")}>{@render lines(pairs)}</Fold></div>
    {/if}
  </Panel>
{/if}

<style>
  dl {
    display: grid;
    grid-template-columns: minmax(0, 1fr) auto;
    gap: 0.35rem 0.75rem;
    margin: 0;
  }
  dt {
    font-weight: 650;
    overflow-wrap: anywhere;
  }
  dd {
    margin: 0;
    font-variant-numeric: tabular-nums;
    text-align: end;
  }
  div {
    margin-bottom: -0.9rem;
    border-top: 1px solid var(--line);
  }
</style>
