<!-- @component The card table, with what friends add to it. It offers no hints. -->
<script lang="ts">
  import SettingsIcon from "@lucide/svelte/icons/settings";
  import Users from "@lucide/svelte/icons/users";
  import type { Company, Scene } from "../engine/messages";
  import HelpButton from "../help/HelpButton.svelte";
  import { router } from "../router.svelte";
  import Table from "../table/Table.svelte";
  import { text } from "../text/friends";
  import Button from "../ui/Button.svelte";
  import AfterGame from "./AfterGame.svelte";
  import Badge from "./Badge.svelte";
  import Happenings from "./Happenings.svelte";
  import Players from "./Players.svelte";
  import Reactions from "./Reactions.svelte";
  import type { Visit } from "./visit.svelte";

  let { visit, company, scene }: { visit: Visit; company: Company; scene: Scene } = $props();

  let showingPlayers = $state(false);

  // For whoever waits in another tab.
  const myTurn = $derived(scene.decision !== null);
  $effect(() => {
    if (!myTurn) return;
    const { title } = document;
    document.title = `${text.visit.yourTurn} · ${title}`;
    return () => (document.title = title);
  });
</script>

<Table link={visit} onleave={() => router.go("/", { replace: true })}>
  {#snippet help()}
    <HelpButton load={async () => (await visit.ask({ type: "guide" }))!.guide!} />
  {/snippet}
  {#snippet menu()}
    <Button icon={Users} onclick={() => (showingPlayers = true)}>{text.table.players}</Button>
    <Button icon={SettingsIcon} href="#/settings">{text.table.settings}</Button>
  {/snippet}
  {#snippet tools()}<Reactions {visit} />{/snippet}
  {#snippet badge({ seat })}<Badge {visit} {company} {seat} />{/snippet}
  {#snippet afterGame()}<AfterGame {visit} {company} />{/snippet}
</Table>
<Happenings {visit} {company} {scene} />
{#if showingPlayers}<Players {visit} {company} onclose={() => (showingPlayers = false)} />{/if}
