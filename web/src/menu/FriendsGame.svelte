<!-- @component The way back to a friends' table: a game in play if there is one, or else the latest. -->
<script lang="ts">
  import ChevronRight from "@lucide/svelte/icons/chevron-right";
  import Users from "@lucide/svelte/icons/users";
  import { Tables } from "../friends/tables.svelte";
  import { say, t } from "../words/words.svelte";

  const tables = new Tables();
  const open = $derived(tables.listed.filter(({ status }) => status !== "gone"));
  const table = $derived(open.find(({ status }) => status === "playing") ?? open.at(0));

  void tables.refresh();
</script>

<!-- An installed app may stay on the menu for days. -->
<svelte:document onvisibilitychange={() => document.hidden || tables.refresh()} />

{#if table}
  <a href="#/friends/{table.id}">
    <Users size="1.4em" aria-hidden="true" />
    <span>
      <b><bdi>{say(table.title)}</bdi></b>
      <bdi>{t("menu-table-with", { names: table.others, count: table.others.length })}</bdi>
      <small>
        {t("menu-table-status", { status: table.status, rematch: table.rematch })}{open.length > 1
          ? ` · ${t("menu-more-tables", { tables: open.length - 1 })}`
          : ""}
      </small>
    </span>
    <ChevronRight size="1.3em" aria-hidden="true" />
  </a>
{/if}

<style>
  a {
    display: grid;
    grid-template-columns: auto minmax(0, 1fr) auto;
    align-items: center;
    gap: 0.6em;
    min-height: 44px;
    margin-top: 0.3rem;
    padding: calc(var(--padding) / 2) 0.6em calc(var(--padding) / 2) 0.85em;
    border-radius: 1.1rem;
    background: var(--gold);
    color: var(--on-gold);
    font-size: clamp(16px, 2.2dvh, 1rem);
    line-height: 1.15;
    overflow-wrap: anywhere;
    text-align: left;
    text-decoration: none;
  }
  a:hover {
    filter: brightness(1.06);
  }
  small {
    display: block;
    font-size: inherit;
    font-weight: 650;
  }
  /* Beside the games on a phone, the words need all the room. */
  @media (min-width: 40rem) and (max-height: 32rem) {
    a {
      grid-template-columns: minmax(0, 1fr);
    }
    a :global(svg) {
      display: none;
    }
  }
</style>
