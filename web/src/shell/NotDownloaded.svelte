<!-- @component Stands in for a dialog whose code could not be downloaded. -->
<script lang="ts">
  import { isOutdated, renew } from "../offline/outdated";
  import Button from "../ui/Button.svelte";
  import Dialog from "../ui/Dialog.svelte";
  import { t } from "../words/words.svelte";

  let { title, onclose }: { title: string; onclose: () => void } = $props();
</script>

{#await isOutdated() then outdated}
  <Dialog {title} {onclose}>
    <p role="alert">{t("shell-broken", { problem: outdated ? "outdated" : "download" })}</p>
    {#snippet actions()}
      <Button kind="primary" onclick={outdated ? renew : () => location.reload()}>
        {t("shell-broken-retry")}
      </Button>
    {/snippet}
  </Dialog>
{/await}
