<!-- @component Offers a new release, once it has been downloaded. -->
<script lang="ts">
  import { offline } from "../offline/offline.svelte";
  import Button from "../ui/Button.svelte";
  import Notice from "../ui/Notice.svelte";
  import { t } from "../words/words.svelte";

  let otherTabs = $state(false);

  async function update() {
    await offline.update();
    otherTabs = true;
  }
</script>

{#if offline.waiting}
  <Notice>
    <div>
      {otherTabs ? t("storage-offline-other-tabs") : t("menu-update-ready")}
      <Button kind="primary" onclick={update}>{t("storage-offline-update-now")}</Button>
    </div>
  </Notice>
{/if}

<style>
  div {
    display: flex;
    flex-wrap: wrap;
    align-items: center;
    justify-content: space-between;
    gap: 0.5rem;
  }
</style>
