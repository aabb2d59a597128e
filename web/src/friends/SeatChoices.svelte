<!-- @component What may be done with one seat in the lobby. -->
<script lang="ts">
  import { untrack } from "svelte";
  import type { Company } from "../engine/messages";
  import LevelChoice from "../menu/LevelChoice.svelte";
  import { people } from "../people/people.svelte";
  import Button from "../ui/Button.svelte";
  import Dialog from "../ui/Dialog.svelte";
  import { t } from "../words/words.svelte";
  import NameField from "./NameField.svelte";
  import type { Visit } from "./visit.svelte";

  interface Props {
    visit: Visit;
    company: Company;
    seat: number;
    onmove: () => void;
    /** Only the host is given this. */
    onremove?: (name: string) => void;
    onclose: () => void;
  }

  let { visit, company, seat, onmove, onremove, onclose }: Props = $props();

  const place = $derived(company.table.seats[seat]);
  const mine = $derived(seat === company.seat);
  const myName = $derived(company.name);
  let name = $state(untrack(() => myName ?? ""));

  function move() {
    void visit.sit(myName!, { seat, swap_with: place.name });
    onclose();
  }

  function unseat() {
    void visit.attempt({ type: "unseat", name: place.name! });
    onclose();
  }

  function rename(event: SubmitEvent) {
    event.preventDefault();
    const wanted = name.trim();
    void visit.sit(wanted).then((done) => done && people.wasCalled(wanted));
    onclose();
  }
</script>

<Dialog title={place.name ?? t("friends-lobby-free")} {onclose}>
  {#if mine}
    <form id="rename" onsubmit={rename}><NameField bind:value={name} /></form>
    <Button onclick={onmove}>{t("friends-move-title")}</Button>
  {:else if place.name === null && company.hosting}
    <LevelChoice
      label={t("friends-seat-level")}
      levels={[place.level]}
      onchoose={(level) => visit.attempt({ type: "set-bot", seat, level })}
    />
  {:else if place.name !== null && onremove}
    <Button kind="danger" onclick={() => onremove(place.name!)}>
      <bdi>{t("friends-players-remove", { name: place.name })}</bdi>
    </Button>
  {/if}
  {#snippet actions()}
    {#if place.name !== null && (mine || company.hosting)}
      <Button onclick={unseat}>{mine ? t("friends-seat-get-up") : t("friends-seat-remove")}</Button>
    {/if}
    {#if mine}
      <Button kind="primary" type="submit" form="rename">{t("friends-seat-rename")}</Button>
    {:else if place.name === null ? myName !== null : company.seat !== null}
      <Button kind={place.name === null ? "plain" : "primary"} onclick={move}>
        {place.name === null ? t("friends-seat-sit-here") : t("friends-seat-swap")}
      </Button>
    {/if}
    {#if place.name === null}<Button kind="primary" onclick={onclose}>{t("friends-seat-done")}</Button>{/if}
  {/snippet}
</Dialog>
