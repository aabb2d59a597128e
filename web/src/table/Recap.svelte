<!-- @component Says that the table is showing what the player missed. -->
<script lang="ts">
  import FastForward from "@lucide/svelte/icons/fast-forward";
  import Button from "../ui/Button.svelte";
  import { t } from "../words/words.svelte";
  import Strip from "./Strip.svelte";

  let { onskip }: { onskip: () => void } = $props();
</script>

<Strip>
  <p role="status">{t("felt-recap")}</p>
  <Button kind="gold" icon={FastForward} onclick={onskip}>{t("felt-status-skip")}</Button>
</Strip>
