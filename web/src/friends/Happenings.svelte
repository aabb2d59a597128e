<!-- @component What goes on around a game: an undo asked for, a wait for someone away, a turn run out. -->
<script lang="ts">
  import type { Company, Remark, Scene } from "../engine/messages";
  import { who } from "../players";
  import Button from "../ui/Button.svelte";
  import Dialog from "../ui/Dialog.svelte";
  import Toast from "../ui/Toast.svelte";
  import { t } from "../words/words.svelte";
  import Banners from "./Banners.svelte";
  import { lasting } from "./lasting.svelte";
  import { isReaction } from "./remarks";
  import type { Visit } from "./visit.svelte";

  let { visit, company, scene }: { visit: Visit; company: Company; scene: Scene } = $props();

  /** Longer than a reload takes. */
  const AWAY_MS = 5000;

  const { undo, table, turned_down: turnedDown } = $derived(company);
  const asked = $derived(undo?.waiting_for.some((seat) => seat === company.seat));
  /** A watcher's own request for a seat. */
  const knock = $derived(company.knocks.find(({ mine }) => mine));
  let refused = $derived(turnedDown);
  const awaited = $derived(
    undo?.waiting_for ?? scene.seats.flatMap(({ seat, to_act }) => (to_act ? seat : [])),
  );
  const isMissed = (seat: number) => !table.slow && table.seats[seat].away && !table.seats[seat].stand_in;
  const absent = lasting(
    () => (visit.connection.open && company.seat !== null ? awaited.find(isMissed) : undefined),
    AWAY_MS,
  );
  /** Someone content to wait can put the notice away, until the game moves on. */
  let dismissed = $state.raw<Scene>();
  const notice = $derived(visit.remarks.findLast(({ what }) => !isReaction(what)));

  function worded({ seat, what }: Remark): string {
    const name = visit.nameAt(seat);
    if (what === "not-saved") return t("friends-table-not-saved");
    const other = seat === company.seat ? null : name;
    return what === "no-undo"
      ? t("friends-table-no-undo", { who: who(other) })
      : t("friends-table-out-of-time", { who: who(other) });
  }

  const answer = (agree: boolean) => visit.attempt({ type: "consent", revision: undo!.revision, agree });
</script>

<Banners {visit} />
{#if absent.value !== undefined && dismissed !== scene}
  {const seat = $derived(absent.value)}
  <Toast onclose={() => (dismissed = scene)}>
    <p>
      <bdi>{t("friends-table-is-away", { name: visit.nameAt(seat) })}</bdi>
      <Button kind="primary" onclick={() => visit.attempt({ type: "stand-in", seat, on: true })}>
        {t("friends-table-stand-in")}
      </Button>
    </p>
  </Toast>
{:else if undo && !asked}
  <Toast>
    <p>
      <span>{t("friends-undo-waiting", { names: undo.waiting_for.map((seat) => visit.nameAt(seat)) })}</span>
      {#if undo.seat === company.seat}<Button onclick={() => answer(false)}>
          {t("friends-undo-withdraw")}
        </Button>{/if}
    </p>
  </Toast>
{/if}
{#if notice}<Toast>{worded(notice)}</Toast>{/if}
{#if knock}
  <Toast>
    <p>
      <span>{t("friends-watch-waiting", { names: knock.waiting_for, count: knock.waiting_for.length })}</span>
      <Button onclick={() => visit.attempt({ type: "withdraw" })}>{t("friends-undo-withdraw")}</Button>
    </p>
  </Toast>
{:else if refused}
  <Toast passing onclose={() => (refused = false)}>{t("friends-watch-refused")}</Toast>
{/if}

{#if undo && asked}
  <Dialog title={t("friends-undo-asks", { name: visit.nameAt(undo.seat) })}>
    <span>{t("friends-undo-what")}</span>
    {#snippet actions()}
      <Button onclick={() => answer(false)}>{t("friends-undo-refuse")}</Button>
      <Button kind="primary" onclick={() => answer(true)}>{t("friends-undo-agree")}</Button>
    {/snippet}
  </Dialog>
{/if}

<style>
  p {
    display: flex;
    align-items: center;
    justify-content: space-between;
    gap: 0.75em;
    margin: -0.4em -0.55em -0.4em 0;
  }
  p > :global(button) {
    flex: none;
  }
</style>
