<!-- @component Asks for the fresh tap that the share sheet needs. -->
<script lang="ts">
  import Share from "@lucide/svelte/icons/share";
  import Button from "../ui/Button.svelte";
  import Dialog from "../ui/Dialog.svelte";
  import Notice from "../ui/Notice.svelte";
  import { t } from "../words/words.svelte";
  import { share } from "./share";

  let { files, onclose }: { files: File[]; onclose: () => void } = $props();

  let failed = $state(false);

  async function open() {
    failed = !(await share(files));
    if (!failed) onclose();
  }
</script>

<svelte:window onhashchange={onclose} />

<Dialog title={t("shell-share-title")} {onclose}>
  <p>{t("shell-share-about")}</p>
  {#if failed}<Notice kind="problem">{t("shell-share-failed")}</Notice>{/if}
  {#snippet actions()}
    <Button kind="primary" icon={Share} data-main onclick={open}>{t("shell-share-open")}</Button>
  {/snippet}
</Dialog>
