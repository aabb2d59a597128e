<!-- @component The help button for a table's bar. `load` gets the guide, from the worker or a server. -->
<script lang="ts">
  import CircleHelp from "@lucide/svelte/icons/circle-question-mark";
  import type { Guide } from "../engine/messages";
  import NotDownloaded from "../shell/NotDownloaded.svelte";
  import IconButton from "../ui/IconButton.svelte";
  import { t } from "../words/words.svelte";

  let { load }: { load: () => Promise<Guide> } = $props();

  let open = $state(false);
  const onclose = () => (open = false);
</script>

<IconButton icon={CircleHelp} label={t("help-title")} onclick={() => (open = true)} />
{#if open}
  {#await import("./HelpDialog.svelte") then { default: HelpDialog }}
    <HelpDialog {load} {onclose} />
  {:catch}
    <NotDownloaded title={t("help-title")} {onclose} />
  {/await}
{/if}
