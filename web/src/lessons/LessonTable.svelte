<!-- @component One lesson, on the real table. -->
<script lang="ts">
  import { untrack } from "svelte";
  import type { Lesson } from "../engine/messages";
  import { offerFocus } from "../table/keys";
  import Strip from "../table/Strip.svelte";
  import Table from "../table/Table.svelte";
  import Button from "../ui/Button.svelte";
  import { say, t } from "../words/words.svelte";
  import { LessonLink } from "./link.svelte";

  /** `onend` is called when it has been finished or skipped. */
  let { lesson, onend, onleave }: { lesson: Lesson; onend: () => void; onleave: () => void } = $props();

  const link = new LessonLink(untrack(() => lesson));
  const { told, busy, reason } = $derived(link);
  const reading = $derived(told && !busy && !Object.keys(told.answers).length);
</script>

{#snippet onward()}
  {const { next } = $derived(told!)}
  <Button
    kind="gold"
    class="onward"
    data-part="status"
    data-turn
    {@attach offerFocus}
    onclick={() => (next === null ? onend() : link.turnTo(next))}
  >
    {next === null ? t("learn-done") : t("learn-next")}
  </Button>
{/snippet}

<Table {link} {onleave} suggested={link.suggested} onward={reading ? onward : undefined}>
  {#snippet notice()}
    <Strip>
      <p class={{ busy, reason }} role="status" data-lesson={busy ? undefined : told?.step}>
        {say(reason || told?.text)}
      </p>
      <progress aria-label={t("learn-progress")} max={lesson.steps} value={(told?.step ?? 0) + 1}></progress>
    </Strip>
  {/snippet}
  {#snippet onlyTools()}<Button kind="glass" style="margin-right: 0.4em" onclick={onend}>
      {t("learn-skip")}
    </Button>{/snippet}
</Table>

<style>
  /* Room for two lines, so that the table stays still. */
  p {
    display: grid;
    place-content: center;
    min-height: 2.3lh;
    text-align: center;
    text-wrap: balance;
    transition: opacity 0.2s;
  }
  .reason {
    color: #8a2a0c;
  }
  .busy {
    opacity: 0;
  }
  progress {
    position: absolute;
    inset: auto 0 0;
    width: 100%;
    height: 4px;
    border: 0;
    appearance: none;
    background: #00000026;
  }
  progress::-webkit-progress-bar {
    background: none;
  }
  progress::-webkit-progress-value {
    background: #14714f;
    transition: width 0.3s;
  }
  progress::-moz-progress-bar {
    background: #14714f;
  }
</style>
