<!-- @component Offers a new release, once it has been downloaded. -->
<script lang="ts">
  import { offline } from "../offline/offline.svelte";
  import { shell } from "../text/shell";
  import Button from "../ui/Button.svelte";
  import Notice from "../ui/Notice.svelte";

  const words = shell.offline;
  let otherTabs = $state(false);

  async function update() {
    await offline.update();
    otherTabs = true;
  }
</script>

{#if offline.waiting}
  <Notice>
    <div>
      {otherTabs ? words.otherTabs : words.update}
      <Button kind="primary" onclick={update}>{words.updateNow}</Button>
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
