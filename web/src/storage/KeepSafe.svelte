<!-- @component Says why the games may be lost, and does what can be done about it on this device. -->
<script lang="ts">
  import Download from "@lucide/svelte/icons/download";
  import { onDestroy } from "svelte";
  import { text } from "../text/storage";
  import Button from "../ui/Button.svelte";
  import Dialog from "../ui/Dialog.svelte";
  import Notice from "../ui/Notice.svelte";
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

<Dialog title={text.title} {onclose}>
  <p>{text.why[isFleeting ? "fleeting" : isApple ? "apple" : "other"]}</p>
  {#if isIos && isWorthInstalling}
    <p>{text.ios.lead}</p>
    <ol>
      {#each text.ios.steps as step (step)}<li>{step}</li>{/each}
    </ol>
  {:else}
    {#if canAsk}
      <p>{text.firefox}</p>
      <Button onclick={askFirefox}>{text.ask}</Button>
    {:else if isWorthInstalling}
      <p>{text.install}</p>
    {/if}
    <p>{text.backUp}</p>
  {/if}
  {#if stage === "failed"}<Notice kind="problem">{text.notExported}</Notice>{/if}
  {#snippet actions()}
    <Button kind={stage === "made" ? "primary" : "plain"} onclick={onclose}>
      {stage === "made" ? text.done : text.later}
    </Button>
    <Button
      kind={stage === "made" ? "plain" : "primary"}
      icon={Download}
      disabled={stage === "packing"}
      onclick={give}
    >
      {text.export}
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
