<!-- @component Says what goes with a person, offers it as an export, and then removes them. -->
<script lang="ts">
  import Download from "@lucide/svelte/icons/download";
  import { onDestroy, untrack } from "svelte";
  import { exportPerson } from "../history/exporting";
  import { finishedGamesOf } from "../storage/finished";
  import Button from "../ui/Button.svelte";
  import Dialog from "../ui/Dialog.svelte";
  import Notice from "../ui/Notice.svelte";
  import { t } from "../words/words.svelte";
  import { labelOf, type Person } from "./people.svelte";
  import { remove } from "./removing";

  let { person, onclose }: { person: Person; onclose: () => void } = $props();

  const { id, name } = untrack(() => ({ id: person.id, name: labelOf(person) }));
  const leaving = new AbortController();
  onDestroy(() => leaving.abort());

  let games = $state<number>();
  let stage = $state<"packing" | "exported" | "not-exported" | "removing" | "not-removed">();
  const busy = $derived(stage === "packing" || stage === "removing");

  finishedGamesOf(id)
    .ids()
    .then(
      (ids) => (games = ids.length),
      () => (games = 0),
    );

  async function give() {
    stage = "packing";
    const exporting = exportPerson(id, { signal: leaving.signal, onProgress: () => {} });
    stage = await exporting.then(
      () => "exported" as const,
      () => "not-exported" as const,
    );
  }

  function confirm() {
    stage = "removing";
    remove(id).then(onclose, () => (stage = "not-removed"));
  }
</script>

{#if games !== undefined}
  <Dialog title={t("people-remove-title", { name })} {onclose}>
    <p>{t("people-remove-about", { name, games })}</p>
    <Button icon={Download} disabled={busy} onclick={give}>
      {stage === "packing" ? t("people-exporting") : t("people-export")}
    </Button>
    {#if stage === "exported"}<Notice kind="good">{t("people-exported", { name })}</Notice>
    {:else if stage === "not-exported"}<Notice kind="problem">{t("storage-not-exported")}</Notice>
    {:else if stage === "not-removed"}<Notice kind="problem">{t("people-not-removed")}</Notice>{/if}
    {#snippet actions()}
      <Button onclick={onclose}>{t("shell-cancel")}</Button>
      <Button kind="danger" disabled={busy} onclick={confirm}>{t("people-remove-confirm")}</Button>
    {/snippet}
  </Dialog>
{/if}
