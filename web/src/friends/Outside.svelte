<!-- @component For a visitor who is not in: the server has yet to answer, or the players must let them in. -->
<script lang="ts">
  import { untrack } from "svelte";
  import SeatedHere from "../people/SeatedHere.svelte";
  import { settings } from "../settings.svelte";
  import Button from "../ui/Button.svelte";
  import Notice from "../ui/Notice.svelte";
  import Panel from "../ui/Panel.svelte";
  import Screen from "../ui/Screen.svelte";
  import { say, t } from "../words/words.svelte";
  import Banners from "./Banners.svelte";
  import AskToJoin from "./door/AskToJoin.svelte";
  import ComeBack from "./door/ComeBack.svelte";
  import Waiting from "./door/Waiting.svelte";
  import type { Visit } from "./visit.svelte";

  let { visit }: { visit: Visit } = $props();

  const { company } = $derived(visit);
  const knock = $derived(company?.knocks.find(({ mine }) => mine));
  const { goodbye, failures } = $derived(visit.connection);
  let name = $state(untrack(() => settings.name));
</script>

<Screen title={say(company?.table.title ?? t("friends-title"))}>
  <!-- Someone who has been let in waits only for the game to be sent. -->
  {#if !company || company.name !== null}
    <p class="muted" role="status">
      {say(goodbye?.why) || (failures > 1 ? t("friends-visit-retrying") : t("friends-visit-connecting"))}
    </p>
  {:else}
    {#if knock}
      <Waiting {visit} {knock} />
    {:else}
      {#if company.turned_down}<Notice kind="problem">{t("friends-door-refused")}</Notice>{/if}
      <SeatedHere table={visit.id} />
      {#if company.table.rematch}
        <Panel title={t("friends-visit-over")}>
          <Button kind="primary" href="#/friends/{company.table.rematch}">{t("friends-visit-follow")}</Button>
        </Panel>
      {:else}
        <AskToJoin {visit} {company} bind:name />
      {/if}
      <ComeBack {visit} {company} />
    {/if}
    <Banners {visit} />
  {/if}
</Screen>

<style>
  [role="status"] {
    margin-top: 25dvh;
    text-align: center;
  }
</style>
