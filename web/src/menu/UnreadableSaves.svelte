<!-- @component Reports the saves that cannot be read. Only the player ever deletes one. -->
<script lang="ts">
  import { download } from "../storage/download";
  import { saves, type Unreadable } from "../storage/saves";
  import { text } from "../text/menu";
  import Button from "../ui/Button.svelte";
  import Confirm from "../ui/Confirm.svelte";
  import Notice from "../ui/Notice.svelte";

  const words = text.unreadable;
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
    <p>{words.notice}</p>
    <Button kind="quiet" onclick={() => download(`upcard.${save.key}.json`, save.text)}>
      {words.download}
    </Button>
    <Button kind="quiet" onclick={() => (doomed = save)}>{words.discard}</Button>
  </Notice>
{/each}

{#if doomed}
  <Confirm
    title={words.confirm}
    confirm={words.discard}
    danger
    onconfirm={discard}
    oncancel={() => (doomed = undefined)}
  >
    <p>{words.warning}</p>
  </Confirm>
{/if}
