<!-- @component For a visitor who is not in: the server has yet to answer, or the game began without them. -->
<script lang="ts">
  import SeatedHere from "../people/SeatedHere.svelte";
  import Button from "../ui/Button.svelte";
  import Panel from "../ui/Panel.svelte";
  import Screen from "../ui/Screen.svelte";
  import { say, t } from "../words/words.svelte";
  import AskForSeat from "./AskForSeat.svelte";
  import Banners from "./Banners.svelte";
  import type { Visit } from "./visit.svelte";

  let { visit }: { visit: Visit } = $props();

  const table = $derived(visit.company?.table);
  const { goodbye, failures } = $derived(visit.connection);
</script>

<Screen title={say(table?.title ?? t("friends-title"))}>
  {#if table}
    <SeatedHere table={visit.id} />
    <Panel title={table.status === "over" ? t("friends-visit-over") : t("friends-visit-begun")}>
      <p>
        {visit.freed
          ? t("friends-visit-freed")
          : t("friends-visit-not-seated", { names: table.seats.flatMap(({ name }) => name ?? []) })}
      </p>
      {#if table.rematch}
        <Button kind="primary" href="#/friends/{table.rematch}">{t("friends-visit-join-rematch")}</Button>
      {/if}
      <Button href="#/friends">{t("friends-visit-new-table")}</Button>
    </Panel>
    <AskForSeat {visit} company={visit.company!} />
    <Banners {visit} />
  {:else}
    <p class="muted" role="status">
      {say(goodbye?.why) || (failures > 1 ? t("friends-visit-retrying") : t("friends-visit-connecting"))}
    </p>
  {/if}
</Screen>

<style>
  [role="status"] {
    margin-top: 25dvh;
    text-align: center;
  }
</style>
