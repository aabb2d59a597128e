<!-- @component The way back to a friends' table: a game in play if there is one, or else the latest. -->
<script lang="ts">
  import ChevronRight from "@lucide/svelte/icons/chevron-right";
  import Users from "@lucide/svelte/icons/users";
  import { Tables } from "../friends/tables.svelte";
  import { text } from "../text/friends";

  const words = text.tables;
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
      <b><bdi>{table.title}</bdi> <bdi>{words.with(table.others)}</bdi></b>
      <small>{words.status(table)}{open.length > 1 ? ` · ${words.more(open.length - 1)}` : ""}</small>
    </span>
    <ChevronRight size="1.3em" aria-hidden="true" />
  </a>
{/if}

<style>
  a {
    display: grid;
    grid-template-columns: auto minmax(0, 1fr) auto;
    align-items: center;
    gap: 0.75em;
    justify-self: center;
    width: min(100%, 30rem);
    min-height: 2.75em;
    padding: 0.2em 0.6em 0.2em 1em;
    border: 1px solid var(--gold);
    border-radius: 1.4em;
    background: #00000047;
    color: var(--gold);
    line-height: 1.2;
    text-align: left;
    text-decoration: none;
  }
  a:hover {
    background: #00000066;
  }
  b,
  small {
    display: block;
    overflow: hidden;
    color: var(--on-felt);
    text-overflow: ellipsis;
    white-space: nowrap;
  }
  small {
    color: var(--on-felt-muted);
  }
</style>
