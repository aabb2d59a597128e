<!-- @component The coach's advice on the hand as it has been told, and the way to play it out. -->
<script lang="ts">
  import { PRACTICE } from "../coach/addresses";
  import Best from "../coach/Best.svelte";
  import Outlooks from "../coach/Outlooks.svelte";
  import { explain } from "../coach/problems";
  import Thinking from "../coach/Thinking.svelte";
  import { engine } from "../engine/engine.svelte";
  import type { Advice, Asked } from "../engine/messages";
  import { playerName } from "../players";
  import { startFromRecord } from "../solo/start";
  import Button from "../ui/Button.svelte";
  import Fold from "../ui/Fold.svelte";
  import Notice from "../ui/Notice.svelte";
  import Panel from "../ui/Panel.svelte";
  import { t } from "../words/words.svelte";
  import type { Asker } from "./asker.svelte";

  let { asker, asked }: { asker: Asker; asked: Asked } = $props();

  const { game, has_choice } = $derived(asked);
  const told = $derived(JSON.stringify(asked.story));
  let advice = $state.raw<Advice>();

  let problem = $state<string>();

  $effect(() => {
    advice = problem = undefined;
    if (!has_choice) return;
    const asking = new AbortController();
    const { signal } = asking;
    engine.call("ask.advise", { story: JSON.parse(told) }, { signal }).then(
      (found) => (advice = found),
      (error) => signal.aborted || (problem = explain(error)),
    );
    return () => asking.abort();
  });

  function follow() {
    const { best } = advice!;
    advice = undefined;
    void asker.change(({ actions }) => ({ actions: [...actions, ...best] }));
  }

  function playOut() {
    const asking = { story: asked.story, name: playerName() };
    startFromRecord(PRACTICE, () => engine.call("ask.play_out", asking), { practice: true });
  }
</script>

<Panel>
  <div aria-live="polite">
    {#if advice}
      <Best {game} {advice} />
    {:else if problem}
      <Notice kind="problem">{problem}</Notice>
    {:else if !has_choice}
      <p>{t("asking-forced")}</p>
    {:else}
      <Thinking />
    {/if}
  </div>
  {#if advice}<div class="fold">
      <Fold title={t("asking-figures")}><Outlooks {game} {advice} /></Fold>
    </div>{/if}
  <div class="buttons">
    <Button onclick={playOut}>{t("asking-play-out")}</Button>
    {#if has_choice}<Button kind="primary" disabled={!advice} onclick={follow}>
        {t("asking-follow")}
      </Button>{/if}
  </div>
</Panel>

<style>
  .fold {
    margin-block: -0.7rem;
  }
  .buttons {
    display: grid;
    grid-auto-columns: 1fr;
    grid-auto-flow: column;
    gap: 0.5rem;
  }
</style>
