<!-- @component Before the deal: people sit down and choose partners, and the host sets the table. -->
<script lang="ts">
  import GraduationCap from "@lucide/svelte/icons/graduation-cap";
  import SlidersHorizontal from "@lucide/svelte/icons/sliders-horizontal";
  import { untrack } from "svelte";
  import type { Company } from "../engine/messages";
  import { gameNamed } from "../games";
  import LevelChoice from "../menu/LevelChoice.svelte";
  import Differences from "../rules/Differences.svelte";
  import { RulesDraft } from "../rules/draft.svelte";
  import { people } from "../people/people.svelte";
  import SeatedHere from "../people/SeatedHere.svelte";
  import { settings } from "../settings.svelte";
  import NotDownloaded from "../shell/NotDownloaded.svelte";
  import { wakeSound } from "../table/sounds";
  import Button from "../ui/Button.svelte";
  import Columns from "../ui/Columns.svelte";
  import Confirm from "../ui/Confirm.svelte";
  import Notice from "../ui/Notice.svelte";
  import Panel from "../ui/Panel.svelte";
  import Screen from "../ui/Screen.svelte";
  import { say, t } from "../words/words.svelte";
  import AskForSeat from "./AskForSeat.svelte";
  import Banners from "./Banners.svelte";
  import ChangeRules from "./ChangeRules.svelte";
  import ConfirmClose from "./ConfirmClose.svelte";
  import Invite from "./Invite.svelte";
  import MoveSeat from "./MoveSeat.svelte";
  import NameField from "./NameField.svelte";
  import Ring from "./Ring.svelte";
  import SeatChoices from "./SeatChoices.svelte";
  import TalkBox from "./talk/TalkBox.svelte";
  import TimerChoice from "./TimerChoice.svelte";
  import type { Visit } from "./visit.svelte";

  let { visit, company }: { visit: Visit; company: Company } = $props();

  const { table, seat: mine, hosting, deputy } = $derived(company);
  const host = $derived(table.seats.find((place) => place.host)?.name);
  const dealer = $derived(deputy === null ? host : table.seats[deputy].name);
  const levels = $derived(table.seats.flatMap(({ name, level }) => (name === null ? level : [])));
  const bots = $derived(levels.length);
  const missing = $derived(table.seats.flatMap(({ name, away }) => (away ? name! : [])));

  let name = $state(untrack(() => settings.name));
  let form = $state<HTMLFormElement>();
  let chosen = $state<number>();
  let asking = $state<"rules" | "deal" | "close" | "move" | "lesson">();

  const described = new RulesDraft((rules) => visit.describe(rules));
  const rules = $derived(JSON.stringify({ preset: table.preset, options: table.options }));
  $effect(() => {
    const wanted = JSON.parse(rules);
    untrack(() => described.choose(wanted));
  });

  // The notice and the way to sit down again are at the top.
  $effect(() => {
    if (visit.freed) scrollTo(0, 0);
  });

  async function sitDown(seat: number | null) {
    if (form?.reportValidity() && (await visit.sit(name, { seat }))) people.wasCalled(name);
  }

  function choose(seat: number) {
    const free = table.seats[seat].name === null;
    if (hosting || (mine !== null && !free)) chosen = seat;
    else if (mine !== null) void visit.sit(table.seats[mine].name!, { seat });
    else if (free) void sitDown(seat);
  }

  function signal(type: "deal" | "close") {
    asking = undefined;
    void visit.attempt({ type });
  }
</script>

<svelte:window onpointerup={wakeSound} />

{#if asking === "rules" && described.form}
  <ChangeRules {visit} from={described.form} onclose={() => (asking = undefined)} />
{:else if asking === "lesson" && described.form}
  <!-- The deal takes this screen away, so nobody waits for a learner. -->
  {const back = () => (asking = undefined)}
  {#await import("../lessons/Course.svelte") then { default: Course }}
    <Course subject={described.form.game} onend={back} onleave={back} />
  {:catch}
    <NotDownloaded title={t("learn-title")} onclose={back} />
  {/await}
{:else}
  <Screen title={say(table.title)} wide>
    <Columns>
      {#snippet first()}
        {#if visit.freed}<Notice>{t("friends-visit-freed")}</Notice>{/if}
        {#if mine === null}
          <SeatedHere table={visit.id} />
          <form bind:this={form} onsubmit={(event) => (event.preventDefault(), sitDown(null))}>
            <Panel title={host ? t("friends-lobby-invited", { host }) : t("friends-lobby-take-a-seat")}>
              {#if bots}
                <NameField bind:value={name} />
                <Button kind="primary" type="submit">{t("friends-lobby-sit")}</Button>
              {:else}
                <p>{t("friends-lobby-full")}</p>
              {/if}
            </Panel>
          </form>
          <AskForSeat {visit} {company} />
        {/if}
        <Ring {company} onchoose={choose} />
        {#if company.name !== null}<TalkBox {visit} {company} />{/if}
        {#if mine !== null && !hosting && described.form}
          <Button icon={GraduationCap} onclick={() => (asking = "lesson")}>
            {t("learn-offer", { game: gameNamed(described.form.game).title })}
          </Button>
        {/if}
        {#if hosting && deputy !== null && host}<Notice>{t("friends-lobby-deputy", { host })}</Notice>{/if}
      {/snippet}
      {#snippet second()}
        <Invite link={visit.link} />
        <Panel title={t("friends-lobby-rules")}>
          <p>{t("friends-lobby-game", { title: table.title, players: table.seats.length })}</p>
          {#if described.form?.differences.length}<Differences
              differences={described.form.differences}
            />{/if}
          {#if hosting}
            <Button icon={SlidersHorizontal} onclick={() => (asking = "rules")}>
              {t("friends-lobby-change-rules")}
            </Button>
          {/if}
          {#if hosting && bots}
            <LevelChoice
              label={t("friends-lobby-bots")}
              {levels}
              onchoose={(level) => visit.attempt({ type: "set-bot", seat: null, level })}
            />
          {/if}
          <TimerChoice {visit} {company} />
        </Panel>
        {#if hosting && deputy === null}
          <Button kind="quiet" onclick={() => (asking = "close")}>{t("friends-close-button")}</Button>
        {/if}
      {/snippet}
    </Columns>

    {#snippet actions()}
      {#if hosting}
        <Button
          kind="primary"
          disabled={bots === table.seats.length}
          onclick={() => (missing.length ? (asking = "deal") : signal("deal"))}
        >
          {bots ? t("friends-lobby-deal-with", { bots }) : t("friends-lobby-deal")}
        </Button>
      {:else}
        <p class="waiting muted" role="status">
          {dealer ? t("friends-lobby-waiting-for", { name: dealer }) : t("friends-lobby-waiting-for-host")}
        </p>
      {/if}
    {/snippet}
  </Screen>
{/if}

{#if chosen !== undefined && table.seats[chosen]}
  <SeatChoices
    {visit}
    {company}
    seat={chosen}
    onmove={() => ((chosen = undefined), (asking = "move"))}
    onclose={() => (chosen = undefined)}
  />
{:else if asking === "move"}
  <MoveSeat {visit} onclose={() => (asking = undefined)} />
{:else if asking === "deal"}
  <Confirm
    title={t("friends-lobby-deal-anyway")}
    confirm={t("friends-lobby-deal")}
    onconfirm={() => signal("deal")}
    oncancel={() => (asking = undefined)}
  >
    {#if missing.length}<p>{t("friends-lobby-missing", { names: missing, count: missing.length })}</p>{/if}
  </Confirm>
{:else if asking === "close"}
  <ConfirmClose dealt={false} onconfirm={() => signal("close")} oncancel={() => (asking = undefined)} />
{/if}
<Banners {visit} />

<style>
  .waiting {
    padding: 0.4rem 0;
    text-align: center;
  }
</style>
