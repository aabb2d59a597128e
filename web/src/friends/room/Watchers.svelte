<!-- @component In the lobby: those who belong to the table, and have no seat. -->
<script lang="ts">
  import type { Company, Watcher } from "../../engine/messages";
  import Avatar from "../../table/Avatar.svelte";
  import Panel from "../../ui/Panel.svelte";
  import { t } from "../../words/words.svelte";

  let { company }: { company: Company } = $props();

  const caption = ({ name, away, host }: Watcher) =>
    [name === company.name && t("you"), away ? t("friends-lobby-away") : host && t("friends-lobby-host")]
      .filter(Boolean)
      .join(" · ");
</script>

{#if company.table.watchers.length}
  <Panel title={t("friends-watch-title")}>
    <ul class="ruled" data-watchers>
      {#each company.table.watchers as watcher (watcher.name)}
        {const { name } = $derived(watcher)}
        <li>
          <span class="face"><Avatar {name} /></span>
          <bdi>{name}</bdi>
          <span class="muted">{caption(watcher)}</span>
        </li>
      {/each}
    </ul>
  </Panel>
{/if}

<style>
  li {
    display: flex;
    align-items: center;
    gap: 0.6rem;
    min-height: 2.75rem;
  }
  .face {
    font-size: 0.75rem;
  }
  bdi {
    flex: 1;
    font-weight: 650;
    overflow-wrap: anywhere;
  }
</style>
