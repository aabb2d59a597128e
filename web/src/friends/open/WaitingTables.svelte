<!-- @component The first few open tables where somebody waits. -->
<script lang="ts">
  import type { OpenTable } from "../../engine/messages";
  import Panel from "../../ui/Panel.svelte";
  import { say, t } from "../../words/words.svelte";

  let { tables }: { tables: OpenTable[] } = $props();

  const MOST_SHOWN = 5;
</script>

<Panel title={t("friends-open-waiting")}>
  <ul class="ruled">
    {#each tables.slice(0, MOST_SHOWN) as { id, title, people, seats } (id)}
      <li>
        <a href="#/friends/{id}">
          <b><bdi>{say(title)}</bdi></b>
          <span class="muted">{t("friends-open-taken", { people, seats })}</span>
        </a>
      </li>
    {/each}
  </ul>
</Panel>

<style>
  a {
    display: flex;
    flex-wrap: wrap;
    justify-content: space-between;
    gap: 0 0.75rem;
    padding: 0.7rem 0;
    text-decoration: none;
    overflow-wrap: anywhere;
  }
  b {
    color: var(--accent);
  }
</style>
