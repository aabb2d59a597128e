<!-- @component The way back to a friends' table: a game in play if there is one, or else the latest. -->
<script lang="ts">
  import Users from "@lucide/svelte/icons/users";
  import { Tables } from "../friends/tables.svelte";
  import { t } from "../words/words.svelte";
  import WayBack from "./WayBack.svelte";

  const tables = new Tables();
  const open = $derived(tables.listed.filter(({ status }) => status !== "gone"));
  const table = $derived(open.find(({ status }) => status === "playing") ?? open.at(0));

  void tables.refresh();
</script>

<!-- An installed app may stay on the menu for days. -->
<svelte:document onvisibilitychange={() => document.hidden || tables.refresh()} />

{#if table}
  {const more = $derived(open.length > 1 ? ` · ${t("menu-more-tables", { tables: open.length - 1 })}` : "")}
  <WayBack
    href="#/friends/{table.id}"
    icon={Users}
    title={table.title}
    company={t("menu-table-with", { names: table.others, count: table.others.length })}
    status={t("menu-table-status", { status: table.status, rematch: table.rematch }) + more}
  />
{/if}
