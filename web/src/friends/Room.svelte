<!-- @component One friends' table, from its lobby to its result. -->
<script lang="ts">
  import { onDestroy, onMount, untrack } from "svelte";
  import { offline } from "../offline/offline.svelte";
  import { router } from "../router.svelte";
  import Broken from "../shell/Broken.svelte";
  import Button from "../ui/Button.svelte";
  import Panel from "../ui/Panel.svelte";
  import Screen from "../ui/Screen.svelte";
  import { say, t } from "../words/words.svelte";
  import AnswerClaim from "./AnswerClaim.svelte";
  import Closed from "./Closed.svelte";
  import Game from "./Game.svelte";
  import Lobby from "./Lobby.svelte";
  import Outside from "./Outside.svelte";
  import { tickets } from "./tickets";
  import { Visit } from "./visit.svelte";
  import { keepAwake } from "../shell/wake-lock";

  /** `code` is from a link that moves a seat here. */
  let { id, code }: { id: string; code?: string } = $props();

  const visit = untrack(() => new Visit(id, code));
  const { company } = $derived(visit);
  const { goodbye } = $derived(visit.connection);
  let otherTabs = $state(false);

  onMount(() => {
    if (code) router.note(`/friends/${id}`);
  });
  onDestroy(() => visit.connection.close());

  // A phone that locks while its owner waits for the others would count as away.
  const waiting = $derived(
    company &&
      company.seat !== null &&
      company.table.status !== "over" &&
      (!goodbye || goodbye.cause === "later"),
  );
  $effect(() => (waiting ? keepAwake() : undefined));

  $effect(() => {
    // The token stays, in case the server was only started on the wrong folder.
    if (goodbye && ["gone", "moved", "removed"].includes(goodbye.cause))
      tickets.amend(id, { listing: undefined });
    if (goodbye?.cause === "outdated" && offline.status === "ready") void offline.keepCopy();
  });

  async function reload() {
    if (!offline.waiting) return location.reload();
    await offline.update();
    otherTabs = true;
  }
</script>

{#if goodbye?.cause === "outdated"}
  <Broken reason={otherTabs ? t("friends-visit-other-tabs") : t("friends-visit-outdated")} onretry={reload} />
{:else if goodbye?.cause === "refused"}
  <Broken reason={say(goodbye.why)} onretry={() => location.reload()} />
{:else if goodbye?.cause === "moved" || goodbye?.cause === "removed"}
  <Screen title={t("friends-title")}>
    <Panel title={goodbye.cause === "moved" ? t("friends-move-done") : t("friends-visit-left")}>
      <p>{say(goodbye.why)}</p>
      <Button href="#/">{t("friends-move-menu")}</Button>
    </Panel>
  </Screen>
{:else if goodbye?.cause === "gone"}
  <Closed why={goodbye.why} follows={company?.table.follows} />
{:else if visit.scene && company}
  {#key visit.sitting}<Game {visit} {company} scene={visit.scene} />{/key}
{:else if company && (company.table.status === "lobby" || company.name !== null)}
  <Lobby {visit} {company} />
{:else}
  <Outside {visit} />
{/if}
{#if company && visit.connection.open}<AnswerClaim {visit} {company} />{/if}
