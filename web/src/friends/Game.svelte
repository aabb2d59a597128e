<!-- @component The card table, with what friends add to it. It offers no hints. -->
<script lang="ts">
  import CircleX from "@lucide/svelte/icons/circle-x";
  import SettingsIcon from "@lucide/svelte/icons/settings";
  import Smartphone from "@lucide/svelte/icons/smartphone";
  import Users from "@lucide/svelte/icons/users";
  import { untrack } from "svelte";
  import type { Company, Scene } from "../engine/messages";
  import HelpButton from "../help/HelpButton.svelte";
  import { router } from "../router.svelte";
  import { isFleeting } from "../storage/device";
  import { sound } from "../table/sounds";
  import Table from "../table/Table.svelte";
  import Button from "../ui/Button.svelte";
  import Notice from "../ui/Notice.svelte";
  import { t } from "../words/words.svelte";
  import AfterGame from "./AfterGame.svelte";
  import Badge from "./Badge.svelte";
  import ConfirmClose from "./ConfirmClose.svelte";
  import Downloaded from "./Downloaded.svelte";
  import Fairness from "./Fairness.svelte";
  import Happenings from "./Happenings.svelte";
  import MoveSeat from "./MoveSeat.svelte";
  import Players from "./Players.svelte";
  import Reactions from "./Reactions.svelte";
  import TableSettings from "./TableSettings.svelte";
  import { timeLeft } from "./time-left.svelte";
  import TurnNotice from "./TurnNotice.svelte";
  import type { Visit } from "./visit.svelte";

  let { visit, company, scene }: { visit: Visit; company: Company; scene: Scene } = $props();

  let opened = $state<"players" | "move" | "settings" | "close">();
  const onclose = () => (opened = undefined);

  const { turn_seconds: seconds, status } = $derived(company.table);
  const mayClose = $derived(company.hosting && company.deputy === null && status === "playing");
  const time = timeLeft(() =>
    visit.connection.open && visit.clock?.seats.includes(scene.seat) ? visit.clock.endsAt : undefined,
  );
  const left = $derived(seconds ? time.seconds : undefined);
  const pressed = $derived(left !== undefined && left <= seconds!);

  // For whoever waits in another tab.
  const myTurn = $derived(scene.decision !== null);
  $effect(() => {
    if (!myTurn) return;
    if (document.hidden) untrack(() => sound("turn"));
    const { title } = document;
    document.title = `${t("friends-visit-your-turn")} · ${title}`;
    return () => (document.title = title);
  });
</script>

<Table link={visit} {pressed} onleave={() => router.go("/", { replace: true })}>
  {#snippet help()}
    <HelpButton load={async () => (await visit.ask({ type: "guide" }))!.guide!} />
  {/snippet}
  {#snippet menu()}
    <Button icon={Users} onclick={() => (opened = "players")}>{t("friends-table-players")}</Button>
    <Button icon={Smartphone} onclick={() => (opened = "move")}>{t("friends-move-title")}</Button>
    <Button icon={SettingsIcon} onclick={() => (opened = "settings")}>{t("friends-table-settings")}</Button>
    {#if mayClose}<Button icon={CircleX} onclick={() => (opened = "close")}>
        {t("friends-close-button")}
      </Button>{/if}
  {/snippet}
  {#snippet tools()}<Reactions {visit} />{/snippet}
  {#snippet badge({ seat })}<Badge {visit} {company} {seat} />{/snippet}
  {#snippet standing()}
    {#if visit.ending}
      <Fairness {visit} />
      {#if isFleeting}<Downloaded {visit} />{/if}
      {#if visit.problem}<Notice kind="problem">{visit.problem}</Notice>{/if}
    {/if}
  {/snippet}
  {#snippet afterGame()}<AfterGame {visit} {company} />{/snippet}
</Table>
<Happenings {visit} {company} {scene} />
{#if opened === "players"}
  <Players {visit} {company} {onclose} />
{:else if opened === "move"}
  <MoveSeat {visit} {onclose} />
{:else if opened === "settings"}
  <TableSettings {onclose} />
{:else if opened === "close"}
  <ConfirmClose dealt onconfirm={() => (onclose(), visit.attempt({ type: "close" }))} oncancel={onclose} />
{/if}
{#if left !== undefined}<TurnNotice {left} seconds={seconds!} />{/if}
