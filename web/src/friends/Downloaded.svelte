<!-- @component Under the result at an address that will end: why a file has just come. -->
<script lang="ts">
  import Download from "@lucide/svelte/icons/download";
  import IconButton from "../ui/IconButton.svelte";
  import { t } from "../words/words.svelte";
  import { download } from "./filing";
  import type { Visit } from "./visit.svelte";

  let { visit }: { visit: Visit } = $props();
</script>

<p>
  <span>{t("friends-end-downloaded")}</span>
  <IconButton
    icon={Download}
    label={t("friends-end-download-again")}
    onclick={() => download(visit.ending!)}
  />
</p>

<style>
  p {
    display: flex;
    align-items: center;
    justify-content: space-between;
    gap: 0.25em;
    margin-top: -0.5em;
    padding-inline: 0.85em 0.25em;
    border-radius: var(--radius);
    background: var(--accent-wash);
    line-height: 1.25;
  }
</style>
