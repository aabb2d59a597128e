<!-- @component Exports everything, and imports a file. -->
<script lang="ts">
  import Download from "@lucide/svelte/icons/download";
  import ShieldAlert from "@lucide/svelte/icons/shield-alert";
  import Upload from "@lucide/svelte/icons/upload";
  import { onDestroy } from "svelte";
  import { on } from "svelte/events";
  import { Refusal } from "../engine/engine.svelte";
  import { people } from "../people/people.svelte";
  import KeepSafe from "../storage/KeepSafe.svelte";
  import { mayBeCleared } from "../storage/lasting";
  import Button from "../ui/Button.svelte";
  import Notice from "../ui/Notice.svelte";
  import Panel from "../ui/Panel.svelte";
  import { t } from "../words/words.svelte";
  import { exportAll } from "./exporting";
  import { importFile, type Answer, type Question } from "./importing";
  import { linesOf, type Imported } from "./report";
  import type { Shelf } from "./shelf";
  import WhoseGames from "./WhoseGames.svelte";

  let { shelf, onimport }: { shelf?: Shelf; onimport: () => void } = $props();

  const leaving = new AbortController();
  const { signal } = leaving;
  onDestroy(() => leaving.abort());

  let chooser: HTMLInputElement;
  let progress = $state.raw<{ label: string; share: number }>();
  let outcome = $state.raw<{ kind: "good" | "problem"; lines: string[] }>();
  let atRisk = $state(false);
  let advising = $state(false);
  let question = $state.raw<{ asked: Question; onanswer: (answer?: Answer) => void }>();

  async function look() {
    advising = false;
    atRisk = await mayBeCleared();
  }
  void look();

  async function ask(asked: Question): Promise<Answer> {
    const answer = await new Promise<Answer | undefined>((onanswer) => (question = { asked, onanswer }));
    question = undefined;
    if (!answer) throw new Refusal(t("games-files-whose-unanswered"));
    return answer;
  }

  async function take() {
    const [file] = chooser.files!;
    if (!file) return;
    const onProgress = (done: number) =>
      (progress =
        done < 1
          ? { label: t("games-files-checking"), share: done }
          : { label: t("games-files-storing"), share: done - 1 });
    outcome = undefined;
    onProgress(0);
    const stored: Imported[] = [];
    try {
      await importFile(file, { signal, onProgress, ask, onStored: (part) => stored.push(part) });
      outcome = { kind: "good", lines: linesOf(stored) };
    } catch (error) {
      const why = error instanceof Refusal ? error.message : t("games-files-not-read");
      const refusal = t("games-files-refused", { why, partly: stored.length > 0 });
      outcome = { kind: "problem", lines: [...linesOf(stored), refusal] };
    }
    if (signal.aborted) return;
    onimport();
    progress = undefined;
    // So that choosing the same file again is a change.
    chooser.value = "";
  }

  async function give() {
    const onProgress = (share: number) => (progress = { label: t("games-files-packing"), share });
    outcome = undefined;
    onProgress(0);
    try {
      const files = await exportAll({ signal, onProgress }, shelf);
      if (files > 1) outcome = { kind: "good", lines: [t("games-files-in-parts", { files })] };
    } catch {
      outcome = { kind: "problem", lines: [t("storage-not-exported")] };
    }
    progress = undefined;
  }

  /** Imported games push this panel down the page as they are drawn, until the player takes over. */
  function inSight(notice: HTMLElement) {
    const watcher = new ResizeObserver(() => notice.scrollIntoView({ block: "nearest" }));
    watcher.observe(document.body);
    const stop = () => watcher.disconnect();
    const listeners = ["pointerdown", "keydown", "wheel"].map((input) => on(window, input, stop));
    return () => [stop, ...listeners].forEach((end) => end());
  }
</script>

<Panel title={t("games-files-title")}>
  <p class="muted">
    {t("games-files-about")}
    {#if people.areSeveral}{t("storage-everyone")}{/if}
  </p>
  <div class="buttons">
    <Button icon={Download} disabled={!!progress} onclick={give}>{t("storage-export")}</Button>
    <Button icon={Upload} disabled={!!progress} onclick={() => chooser.click()}>
      {t("games-files-import")}
    </Button>
  </div>
  <input bind:this={chooser} type="file" hidden onchange={take} />
  {#if progress}<label>{progress.label} <progress value={progress.share}></progress></label>{/if}
  {#if outcome}
    <div {@attach inSight}>
      <Notice kind={outcome.kind}>
        {#each outcome.lines as line, at (at)}<p>{line}</p>{/each}
      </Notice>
    </div>
  {/if}
  {#if atRisk}
    <Button kind="quiet" icon={ShieldAlert} onclick={() => (advising = true)}>{t("storage-title")}</Button>
  {/if}
</Panel>

{#key question}{#if question}<WhoseGames {...question} />{/if}{/key}
{#if advising}<KeepSafe onclose={look} />{/if}

<style>
  .buttons {
    display: grid;
    grid-template-columns: repeat(auto-fit, minmax(13rem, 1fr));
    gap: 0.5rem;
  }
  p + p {
    margin-top: 0.5em;
  }
  progress {
    width: 100%;
    accent-color: var(--accent);
  }
</style>
