<!-- @component At a slow table that waits for others: the page may be shut, and someone away may be nudged. -->
<script lang="ts">
  import type { Company } from "../../engine/messages";
  import { labelOf, people } from "../../people/people.svelte";
  import Strip from "../../table/Strip.svelte";
  import Button from "../../ui/Button.svelte";
  import CopyBox from "../../ui/CopyBox.svelte";
  import Dialog from "../../ui/Dialog.svelte";
  import { t } from "../../words/words.svelte";
  import { tickets } from "../tickets";
  import type { Visit } from "../visit.svelte";
  import NotifySwitch from "./NotifySwitch.svelte";

  let { visit, company, seats }: { visit: Visit; company: Company; seats: number[] } = $props();

  const { notifying } = $derived(visit);
  const away = $derived(seats.filter((seat) => company.table.seats[seat].away));
  const names = $derived(away.map((seat) => visit.nameAt(seat)));
  /** Someone awaited who shares this device needs no message. */
  const sharer = $derived(
    people.all.find(({ id }) => names.some((name) => name === tickets.read(visit.id, id)?.listing?.name)),
  );
  const nudgeText = $derived(
    t("friends-nudge-text", { names, title: company.table.title, link: visit.link }),
  );

  let opened = $state<"nudge" | "notify">();
  const onclose = () => (opened = undefined);

  function nudge() {
    if (!navigator.share) return void (opened = "nudge");
    navigator.share({ text: nudgeText }).catch((error) => error.name === "AbortError" || (opened = "nudge"));
  }

  async function notify() {
    if (notifying.offered === "here") await notifying.turn(true);
    if (notifying.trouble || notifying.offered !== "here") opened = "notify";
  }
</script>

<Strip>
  <div class="waiting">
    <p role="status">{t("friends-slow-may-shut", { notified: company.notified })}</p>
    <div class="offers">
      {#if sharer}
        <Button kind="gold" onclick={() => people.switchTo(sharer.id, `/friends/${visit.id}`)}>
          <bdi>{t("people-switch-to", { name: labelOf(sharer) })}</bdi>
        </Button>
      {:else if away.length}
        <Button kind="gold" onclick={nudge}>
          <bdi>{t("friends-nudge", { name: names[0], count: names.length })}</bdi>
        </Button>
      {/if}
      {#if away.length && company.overdue}
        <Button kind="gold" onclick={() => visit.attempt({ type: "stand-in", seat: away[0], on: true })}>
          {t("friends-table-stand-in")}
        </Button>
      {:else if notifying.offered && !company.notified}
        <Button kind="gold" disabled={notifying.on} onclick={notify}>{t("friends-notify-button")}</Button>
      {/if}
    </div>
  </div>
</Strip>

{#if opened === "nudge"}
  <Dialog title={t("friends-nudge", { name: names[0] ?? "", count: names.length })} {onclose}>
    <CopyBox label={t("friends-nudge-label")} text={nudgeText} rows={4} />
  </Dialog>
{:else if opened === "notify"}
  <Dialog title={t("friends-notify-title")} {onclose}><NotifySwitch {notifying} /></Dialog>
{/if}

<style>
  .waiting,
  .offers {
    display: flex;
    flex-wrap: wrap;
    align-items: center;
    justify-content: center;
    gap: 0.3em 0.5em;
  }
  .waiting {
    flex: 1;
    min-width: 0;
    text-align: center;
    text-wrap: balance;
  }
  .offers:not(:has(*)) {
    display: none;
  }
  .offers > :global(.button) {
    min-height: 44px;
    padding: 0 0.8em;
    overflow-wrap: anywhere;
  }
</style>
