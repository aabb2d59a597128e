<!-- @component The question that the scorer is at, and its keys. -->
<script lang="ts">
  import type { PadQuestion } from "../engine/messages";
  import Button from "../ui/Button.svelte";
  import Keypad from "../ui/Keypad.svelte";
  import { say, t } from "../words/words.svelte";

  interface Props {
    question?: PadQuestion;
    correcting: boolean;
    problem?: string;
    onanswer: (key: string, value: string) => void;
    onend: (keep: boolean) => void;
  }

  let { question, correcting, problem = $bindable(), onanswer, onend }: Props = $props();
</script>

<div aria-live="polite">
  <h2 data-question={question?.key}><bdi>{say(question?.prompt ?? t("scorepad-correct-hint"))}</bdi></h2>
  {#if problem}<p class="problem">{problem}</p>{:else if question?.note}<p>
      <bdi>{say(question.note)}</bdi>
    </p>{/if}
</div>
{#if question}
  <Keypad
    label={say(question.prompt)}
    layout={question.layout}
    choices={question.choices}
    chosen={question.answer?.value}
    onchoose={(value) => onanswer(question.key, value)}
    onrefuse={(why) => (problem = why)}
  />
{/if}
{#if correcting}
  <div class="ends">
    <Button onclick={() => onend(false)}>{t("shell-cancel")}</Button>
    <Button kind="primary" disabled={!!question && !question.answer} onclick={() => onend(true)}>
      {t("scorepad-keep")}
    </Button>
  </div>
{/if}

<style>
  [aria-live] {
    padding-inline: 0.25rem;
    overflow-wrap: anywhere;
  }
  h2 {
    font: 700 1.3rem/1.2 var(--font);
    text-wrap: pretty;
  }
  p {
    color: var(--muted);
    font-size: 1.05rem;
    line-height: 1.3;
  }
  .problem {
    color: var(--bad);
  }
  .ends {
    display: grid;
    grid-template-columns: 1fr 2fr;
    gap: 0.5rem;
  }
  /* Beside the sheet the keys hang from the top, so the words above them must keep one height. */
  @media (min-width: 44rem) {
    [aria-live] {
      min-height: 4.5rem;
    }
  }
</style>
