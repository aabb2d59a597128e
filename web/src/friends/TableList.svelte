<!-- @component The tables that this browser has a place at, each with a way to be rid of it. -->
<script lang="ts">
  import Trash from "@lucide/svelte/icons/trash-2";
  import Confirm from "../ui/Confirm.svelte";
  import IconButton from "../ui/IconButton.svelte";
  import Panel from "../ui/Panel.svelte";
  import Toast from "../ui/Toast.svelte";
  import { shortDate } from "../words/formats";
  import { say, t } from "../words/words.svelte";
  import { closeTable } from "./close";
  import ConfirmClose from "./ConfirmClose.svelte";
  import { statusOf, Tables, type Listed } from "./tables.svelte";

  const tables = new Tables();
  let chosen = $state.raw<Listed>();
  let problem = $state("");

  $effect(() => tables.keepFresh());

  /** A host's unfinished table counts against their address, so it is closed and not just forgotten. */
  const closes = ({ host, status }: Listed) => host && (status === "lobby" || status === "playing");

  async function remove(table: Listed) {
    chosen = undefined;
    problem = "";
    try {
      if (closes(table)) await closeTable(table.id);
      tables.remove(table.id);
    } catch (error) {
      problem = (error as Error).message;
      void tables.refresh();
    }
  }
</script>

{#if tables.listed.length}
  <Panel title={t("friends-tables-title")}>
    <ul class="ruled">
      {#each tables.listed as table (table.id)}
        <li>
          <a href="#/friends/{table.id}">
            <b><bdi>{say(table.title)}</bdi></b>
            <bdi>{t("menu-table-with", { names: table.others, count: table.others.length })}</bdi>
            <small class="muted">
              <bdi class={{ news: table.wantsYou }}>{statusOf(table)}</bdi> · {shortDate(table.visitedAt)}
            </small>
          </a>
          <IconButton
            icon={Trash}
            label={closes(table)
              ? t("friends-tables-close", { title: table.title })
              : t("friends-tables-remove", { title: table.title })}
            onclick={() => (table.status === "gone" ? remove(table) : (chosen = table))}
          />
        </li>
      {/each}
    </ul>
  </Panel>
{/if}

{#if chosen}
  {const table = $derived(chosen)}
  {const choices = { onconfirm: () => remove(table), oncancel: () => (chosen = undefined) }}
  {#if closes(table)}
    <ConfirmClose dealt={table.status === "playing"} {...choices} />
  {:else}
    <Confirm
      title={t("friends-tables-remove-title")}
      confirm={t("friends-tables-remove-button")}
      {...choices}
    >
      <p>{table.status === "playing" ? t("friends-tables-seat-stays") : t("friends-tables-link-stays")}</p>
    </Confirm>
  {/if}
{/if}
{#if problem}<Toast kind="problem" passing onclose={() => (problem = "")}>{problem}</Toast>{/if}

<style>
  li {
    display: grid;
    grid-template-columns: minmax(0, 1fr) auto;
    align-items: center;
    margin-right: -0.5rem;
    color: var(--muted);
  }
  a {
    padding: 0.6rem 0;
    color: var(--ink);
    text-decoration: none;
    overflow-wrap: anywhere;
  }
  b {
    color: var(--accent);
  }
  .news {
    display: inline-block;
    margin-top: 0.15em;
    padding: 0 0.55em;
    border-radius: 0.8em;
    background: var(--gold);
    color: var(--on-gold);
    font-weight: 650;
  }
  small {
    display: block;
  }
</style>
