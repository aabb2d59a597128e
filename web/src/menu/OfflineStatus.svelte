<!-- @component Whether the page has its copy for playing offline. -->
<script lang="ts">
  import CircleCheck from "@lucide/svelte/icons/circle-check";
  import { offline } from "../offline/offline.svelte";
  import { t } from "../words/words.svelte";
</script>

<p class="muted" role="status">
  {#if offline.status === "ready"}
    <CircleCheck size="1.15em" aria-hidden="true" />{t("storage-offline-ready")}
  {:else if offline.status === "copying"}
    {t("storage-offline-copying")}
  {/if}
</p>

<style>
  p {
    display: flex;
    align-items: center;
    justify-content: center;
    gap: 0.45em;
  }
</style>
