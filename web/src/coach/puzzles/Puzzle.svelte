<!-- @component One decision, put on the real table. -->
<script lang="ts">
  import ListOrdered from "@lucide/svelte/icons/list-ordered";
  import { onDestroy, untrack } from "svelte";
  import { engine } from "../../engine/engine.svelte";
  import type { Moment, Puzzle } from "../../engine/messages";
  import { router } from "../../router.svelte";
  import Broken from "../../shell/Broken.svelte";
  import Loading from "../../shell/Loading.svelte";
  import type { TableLink } from "../../table/link";
  import Table from "../../table/Table.svelte";
  import Button from "../../ui/Button.svelte";
  import Dialog from "../../ui/Dialog.svelte";
  import Fold from "../../ui/Fold.svelte";
  import IconButton from "../../ui/IconButton.svelte";
  import { t } from "../../words/words.svelte";
  import { explain } from "../problems";
  import Thinking from "../Thinking.svelte";
  import Verdict from "../Verdict.svelte";
  import { isRight } from "../verdicts";
  import type { Question } from "./questions";
  import Story from "./Story.svelte";

  let { question, last, onnext }: { question: Question; last: boolean; onnext: () => void } = $props();

  const leaving = new AbortController();
  onDestroy(() => leaving.abort());

  const asking = untrack(() => question.load(leaving.signal));
  let telling = $state<"question" | "tricks" | undefined>("question");
  let judging = $state(false);
  let answer = $state.raw<Moment>();

  function linkTo({ record, update }: Puzzle): TableLink {
    return {
      subscribe(listener) {
        listener(update);
        return () => {};
      },
      async send(request) {
        if (request.type !== "act") return;
        judging = true;
        try {
          answer = await engine.call("puzzles.answer", { record, actions: request.actions }, leaving);
          question.note(isRight(answer));
        } finally {
          judging = false;
        }
      },
    };
  }
</script>

{#snippet next()}<Button kind="primary" onclick={onnext}>
    {last ? t("puzzles-finish") : t("puzzles-next")}
  </Button>{/snippet}

{#await asking}
  <Loading title={t("puzzles-title")} />
{:then puzzle}
  {#if !puzzle}
    <Dialog title={t("puzzles-title")} actions={next}><p>{t("puzzles-withdrawn")}</p></Dialog>
  {:else}
    <Table link={linkTo(puzzle)} onleave={router.back}>
      {#snippet help()}
        <IconButton icon={ListOrdered} label={t("puzzles-tricks")} onclick={() => (telling = "tricks")} />
      {/snippet}
    </Table>
    {#if answer}
      <Dialog title={isRight(answer) ? t("puzzles-solved") : t("puzzles-missed")}>
        <Verdict game={puzzle.game} moment={answer} />
        {#snippet actions()}
          {#if question.review}
            <Button href={question.review}>{t("puzzles-in-review")}</Button>
          {:else if !last}
            <Button onclick={router.back}>{t("review-stop")}</Button>
          {/if}
          {@render next()}
        {/snippet}
      </Dialog>
    {:else if judging}
      <Dialog title={t("puzzles-title")} onclose={router.back}><Thinking /></Dialog>
    {:else if telling}
      <Dialog title={question.title()} onclose={() => (telling = undefined)}>
        <p>{question.about()}</p>
        {#if puzzle.tricks.length}
          <Fold title={t("puzzles-tricks")} badge={String(puzzle.tricks.length)} open={telling === "tricks"}>
            <Story scene={puzzle.update.frames[0].scene} tricks={puzzle.tricks} />
          </Fold>
        {/if}
        {#snippet actions()}
          <Button kind="primary" onclick={() => (telling = undefined)}>{t("puzzles-ready")}</Button>
        {/snippet}
      </Dialog>
    {/if}
  {/if}
{:catch error}
  <Broken reason={explain(error)} />
{/await}
