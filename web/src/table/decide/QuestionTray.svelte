<!-- @component A question with a few answers, such as the suit that a card is to name. The hand stays in sight. -->
<script lang="ts">
  import X from "@lucide/svelte/icons/x";
  import type { Question } from "../../engine/messages";
  import IconButton from "../../ui/IconButton.svelte";
  import { say, t } from "../../words/words.svelte";
  import type { Box } from "../geometry";
  import Marked from "../Marked.svelte";
  import Key from "./Key.svelte";
  import Tray from "./Tray.svelte";
  import { TapTwice } from "./twice.svelte";

  interface Props {
    question: Question;
    box: Box;
    suggested: string[];
    onact: (action: string) => void;
    onclose: () => void;
  }

  let { question, box, suggested, onact, onclose }: Props = $props();

  const twice = new TapTwice((action) => onact(action));
</script>

<svelte:window onkeydown={({ key }) => key === "Escape" && onclose()} />

<Tray {box} label={question.title}>
  <div class="question" data-question>
    <p><b>{say(question.title)}</b> {say(question.note)}</p>
    <IconButton icon={X} label={t("shell-close")} onclick={onclose} />
    <div>
      {#each question.choices as { action, text, spoken }, place (action)}
        <Key
          {...twice.key(action)}
          suggested={suggested.includes(action)}
          data-action={action}
          data-first={place === 0 || null}
          onclick={() => twice.tap(action)}
        >
          <Marked {text} {spoken} />
        </Key>
      {/each}
    </div>
  </div>
</Tray>

<style>
  .question {
    display: grid;
    grid-template-columns: minmax(0, 1fr) auto;
    align-items: start;
    gap: 0.4em 0;
    width: 32em;
    max-width: 100%;
  }
  p {
    padding: 0.2em 0 0 0.3em;
    line-height: 1.25;
  }
  b {
    display: block;
  }
  .question div {
    display: grid;
    grid-auto-flow: column;
    grid-column: 1 / -1;
    gap: 0.3em;
    height: 3em;
  }
  .question :global(.marked) {
    flex-direction: column;
    align-items: center;
  }
</style>
