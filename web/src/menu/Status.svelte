<!-- @component The line at the foot of the menu: downloading, ready to work offline, or an update. -->
<script lang="ts">
  import CircleCheck from "@lucide/svelte/icons/circle-check";
  import { engine } from "../engine/engine.svelte";
  import { offline } from "../offline/offline.svelte";
  import Progress from "../shell/Progress.svelte";
  import Warning from "../storage/Warning.svelte";
  import { shell } from "../text/shell";
  import Button from "../ui/Button.svelte";

  const words = shell.offline;
  let otherTabs = $state(false);
  /** True from before the engine is started, so that nothing is shown only for the progress to replace it. */
  const fetching = $derived(!engine.ready && !engine.failure && offline.status !== "ready");

  async function update() {
    await offline.update();
    otherTabs = true;
  }
</script>

<footer>
  {#if fetching}
    {#if engine.loading.rules !== null}<Progress />{/if}
  {:else}
    <p role="status">
      {#if offline.waiting}
        {otherTabs ? words.otherTabs : words.update}
      {:else if offline.status === "ready"}
        <CircleCheck size="1.15em" aria-hidden="true" />{words.ready}
      {:else if offline.status === "copying"}
        {words.copying}
      {/if}
    </p>
    {#if offline.waiting}<Button kind="glass" onclick={update}>{words.updateNow}</Button>{:else}<Warning
      />{/if}
  {/if}
</footer>

<style>
  footer,
  p {
    display: flex;
    align-items: center;
    justify-content: center;
    gap: 0.45em;
  }
  p:has(:global(svg)) {
    flex: none;
  }
  footer {
    gap: 0.75em;
    min-height: 44px;
    font-size: 16px;
    line-height: 1.15;
  }
  footer > :global(.button) {
    min-height: 44px;
    padding: 0 0.7em;
    text-wrap: balance;
  }
</style>
