<!-- @component Exports everything, and imports a file. -->
<script lang="ts">
  import Download from "@lucide/svelte/icons/download";
  import Upload from "@lucide/svelte/icons/upload";
  import { text } from "../text/history";
  import Button from "../ui/Button.svelte";
  import Notice from "../ui/Notice.svelte";
  import Panel from "../ui/Panel.svelte";
  import { exportAll, importFile } from "./files";
  import type { Shelf } from "./shelf";

  let { shelf, signal, onimport }: { shelf: Shelf; signal: AbortSignal; onimport: () => Promise<void> } =
    $props();

  const words = text.files;
  let chooser: HTMLInputElement;
  let progress = $state<number>();
  let outcome = $state.raw<{ kind: "good" | "problem"; message: string }>();

  async function take() {
    const [file] = chooser.files!;
    if (!file) return;
    [outcome, progress] = [undefined, 0];
    try {
      const additions = await importFile(file, { signal, onProgress: (share) => (progress = share) });
      await onimport();
      outcome = { kind: "good", message: words.imported(additions) };
    } catch (error) {
      if (signal.aborted) return;
      outcome = { kind: "problem", message: words.refused((error as Error).message) };
    }
    progress = undefined;
    // So that choosing the same file again is a change.
    if (chooser) chooser.value = "";
  }

  const give = () =>
    exportAll(shelf).catch(() => (outcome = { kind: "problem", message: words.notExported }));
</script>

<Panel title={words.title}>
  <p class="muted">{words.about}</p>
  <div class="buttons">
    <Button icon={Download} onclick={give}>{words.export}</Button>
    <Button icon={Upload} disabled={progress !== undefined} onclick={() => chooser.click()}>
      {words.import}
    </Button>
  </div>
  <input bind:this={chooser} type="file" hidden onchange={take} />
  {#if progress !== undefined}<label>{words.working} <progress value={progress}></progress></label>{/if}
  {#if outcome}
    <!-- The imported games have just pushed this panel down the page. -->
    <div {@attach (notice) => notice.scrollIntoView({ block: "nearest" })}>
      <Notice kind={outcome.kind}>{outcome.message}</Notice>
    </div>
  {/if}
</Panel>

<style>
  .buttons {
    display: grid;
    grid-template-columns: repeat(auto-fit, minmax(12rem, 1fr));
    gap: 0.5rem;
  }
  progress {
    width: 100%;
    accent-color: var(--accent);
  }
</style>
