<!-- @component Reports the saves that cannot be read. Only the player ever deletes one. -->
<script lang="ts">
  import { download } from "../storage/download";
  import { saves, type Unreadable } from "../storage/saves";
  import Button from "../ui/Button.svelte";
  import Confirm from "../ui/Confirm.svelte";
  import Notice from "../ui/Notice.svelte";
  import { t } from "../words/words.svelte";

  let unreadable = $state.raw(saves.unreadable());
  let doomed = $state.raw<Unreadable>();

  function discard() {
    saves.discard(doomed!);
    doomed = undefined;
    unreadable = saves.unreadable();
  }
</script>

{#each unreadable as save (save.key)}
  <Notice kind="problem">
    <p>{t("storage-unreadable-notice")}</p>
    <Button kind="quiet" onclick={() => download(`upcard.${save.key}.json`, save.text)}>
      {t("storage-unreadable-download")}
    </Button>
    <Button kind="quiet" onclick={() => (doomed = save)}>{t("storage-unreadable-discard")}</Button>
  </Notice>
{/each}

{#if doomed}
  <Confirm
    title={t("storage-unreadable-confirm")}
    confirm={t("storage-unreadable-discard")}
    danger
    onconfirm={discard}
    oncancel={() => (doomed = undefined)}
  >
    <p>{t("storage-unreadable-warning")}</p>
  </Confirm>
{/if}
