<!-- @component For a visitor who is not in: the server has yet to answer, or the game began without them. -->
<script lang="ts">
  import { text } from "../text/friends";
  import Button from "../ui/Button.svelte";
  import Panel from "../ui/Panel.svelte";
  import Screen from "../ui/Screen.svelte";
  import AskForSeat from "./AskForSeat.svelte";
  import Banners from "./Banners.svelte";
  import type { Visit } from "./visit.svelte";

  let { visit }: { visit: Visit } = $props();

  const words = text.visit;
  const table = $derived(visit.company?.table);
  const { goodbye, failures } = $derived(visit.connection);
</script>

<Screen title={table?.title ?? text.title}>
  {#if table}
    <Panel title={table.status === "over" ? words.over : words.begun}>
      <p>{visit.freed ? words.freed : words.notSeated(table.seats.flatMap(({ name }) => name ?? []))}</p>
      {#if table.rematch}
        <Button kind="primary" href="#/friends/{table.rematch}">{words.joinRematch}</Button>
      {/if}
      <Button href="#/friends">{words.newTable}</Button>
    </Panel>
    <AskForSeat {visit} company={visit.company!} />
    <Banners {visit} />
  {:else}
    <p class="muted" role="status">{goodbye?.why ?? (failures > 1 ? words.retrying : words.connecting)}</p>
  {/if}
</Screen>

<style>
  [role="status"] {
    margin-top: 25dvh;
    text-align: center;
  }
</style>
