<!-- @component Says why the games may be lost, and does what can be done about it on this device. -->
<script lang="ts">
  import Download from "@lucide/svelte/icons/download";
  import { onDestroy } from "svelte";
  import { people } from "../people/people.svelte";
  import Button from "../ui/Button.svelte";
  import Dialog from "../ui/Dialog.svelte";
  import Notice from "../ui/Notice.svelte";
  import { t } from "../words/words.svelte";
  import { isApple, isFleeting, isIos, isWorthInstalling } from "./device";
  import { ask, asksPlayer } from "./lasting";

  let { onclose }: { onclose: () => void } = $props();

  const canAsk = asksPlayer && isSecureContext && !isFleeting;
  const askFirefox = async () => (await ask()) && onclose();

  const leaving = new AbortController();
  onDestroy(() => leaving.abort());
  let stage = $state<"packing" | "made" | "failed">();

  async function give() {
    stage = "packing";
    try {
      // The menu is drawn without it.
      const { exportAll } = await import("../history/exporting");
      await exportAll({ signal: leaving.signal, onProgress: () => {} });
      stage = "made";
    } catch {
      stage = "failed";
    }
  }
</script>

<Dialog title={t("storage-title")} {onclose}>
  <p>{t("storage-why", { device: isFleeting ? "fleeting" : isApple ? "apple" : "other" })}</p>
  {#if isIos && isWorthInstalling}
    <p>{t("storage-ios-lead")}</p>
    <ol>
      <li>{t("storage-ios-export")}</li>
      <li>{t("storage-ios-install")}</li>
      <li>{t("storage-ios-import")}</li>
    </ol>
  {:else}
    {#if canAsk}
      <p>{t("storage-firefox")}</p>
      <Button onclick={askFirefox}>{t("storage-ask")}</Button>
    {:else if isWorthInstalling}
      <p>{t("storage-install")}</p>
    {/if}
    <p>
      {t("storage-back-up")}
      {#if people.areSeveral}{t("storage-everyone")}{/if}
    </p>
  {/if}
  {#if stage === "failed"}<Notice kind="problem">{t("storage-not-exported")}</Notice>{/if}
  {#snippet actions()}
    <Button kind={stage === "made" ? "primary" : "plain"} onclick={onclose}>
      {stage === "made" ? t("storage-done") : t("storage-later")}
    </Button>
    <Button
      kind={stage === "made" ? "plain" : "primary"}
      icon={Download}
      disabled={stage === "packing"}
      onclick={give}
    >
      {t("storage-export")}
    </Button>
  {/snippet}
</Dialog>

<style>
  ol {
    display: grid;
    gap: 0.5rem;
    margin: 0;
    padding-left: 1.4rem;
  }
  li::marker {
    color: var(--accent);
    font-weight: 700;
  }
</style>
