<!-- @component The settings, over the table: on a screen of their own, the player would count as away. -->
<script lang="ts">
  import { onMount } from "svelte";
  import Preferences from "../menu/Preferences.svelte";
  import { router } from "../router.svelte";
  import Dialog from "../ui/Dialog.svelte";
  import { t } from "../words/words.svelte";

  let { onclose }: { onclose: () => void } = $props();

  onMount(() => router.cover(onclose));
</script>

<Dialog title={t("settings-title")} {onclose}><Preferences /></Dialog>
