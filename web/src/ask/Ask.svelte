<!-- @component Asks the coach about a hand from real life, at `#/ask`, or from a shared link, `#/ask?v=1&…`. -->
<script lang="ts">
  import Eraser from "@lucide/svelte/icons/eraser";
  import Share from "@lucide/svelte/icons/share-2";
  import Undo from "@lucide/svelte/icons/undo-2";
  import { onMount } from "svelte";
  import CardRow from "../cards/CardRow.svelte";
  import { engine } from "../engine/engine.svelte";
  import type { PresetEntry, Story } from "../engine/messages";
  import { gameNamed } from "../games";
  import type { ScreenProps } from "../routes";
  import Broken from "../shell/Broken.svelte";
  import Loading from "../shell/Loading.svelte";
  import { warmUp } from "../shell/warm-up.svelte";
  import Button from "../ui/Button.svelte";
  import Columns from "../ui/Columns.svelte";
  import CopyBox from "../ui/CopyBox.svelte";
  import Dialog from "../ui/Dialog.svelte";
  import Fold from "../ui/Fold.svelte";
  import IconButton from "../ui/IconButton.svelte";
  import Notice from "../ui/Notice.svelte";
  import Panel from "../ui/Panel.svelte";
  import Screen from "../ui/Screen.svelte";
  import { say, t } from "../words/words.svelte";
  import { Asker, blank } from "./asker.svelte";
  import Counsel from "./Counsel.svelte";
  import Setting from "./Setting.svelte";
  import SoFar from "./SoFar.svelte";
  import Telling from "./Telling.svelte";

  let { query }: ScreenProps = $props();

  const asker = new Asker();
  const asked = $derived(asker.asked);
  let presets = $state.raw<PresetEntry[]>([]);
  let sharing = $state(false);
  /** The hand is whole, but the player has asked for the pack again. */
  let changing = $state(false);

  const choosing = $derived(changing || asked?.wanted.part === "hand");

  onMount(() => {
    void engine
      .call("rules.describe", { preset: gameNamed().name, options: {} })
      .then((form) => (presets = form.presets));
    void (String(query) ? asker.open(String(query)) : asker.begin(blank(gameNamed().name)));
    return asker.close;
  });
  warmUp();

  function takeBack() {
    changing = false;
    void asker.takeBack();
  }

  function erase({ preset, options }: Story) {
    changing = false;
    void asker.begin(blank(preset, options));
  }

  // The pack is a long way down, and the advice is at the top.
  const advising = $derived(!choosing && asked?.own_turn);
  $effect(() => {
    if (advising || !choosing) scrollTo(0, 0);
  });
</script>

{#if asked && presets.length}
  {const { story } = $derived(asked)}
  <Screen title={t("asking-title")} wide>
    {#snippet tools()}
      {const disabled = $derived(!story.hand.length)}
      <IconButton
        icon={Undo}
        label={t("asking-take-back")}
        disabled={!asker.canTakeBack}
        onclick={takeBack}
      />
      <IconButton icon={Eraser} label={t("asking-fresh")} {disabled} onclick={() => erase(story)} />
      <IconButton icon={Share} label={t("asking-share-title")} {disabled} onclick={() => (sharing = true)} />
    {/snippet}

    <Columns side="first">
      {#snippet first()}
        <Panel>
          {#if choosing}
            <Setting {asker} {asked} {presets} withGame />
          {:else}
            <div class="hand felt" role="group" aria-label={t("asking-hand")}>
              <CardRow cards={asked.hand} step={3.4} />
            </div>
            <div class="change">
              <Button kind="quiet" onclick={() => (changing = true)}>{t("asking-change-hand")}</Button>
            </div>
            <div class="fold">
              <Fold
                title={say(asked.title)}
                badge={t("asking-assumed", { dealer: asked.names[asked.dealer] })}
              >
                <Setting {asker} {asked} {presets} />
              </Fold>
            </div>
            <SoFar {asked} latest />
          {/if}
        </Panel>
      {/snippet}
      {#snippet second()}
        {#if advising}<Counsel {asker} {asked} />{/if}
        <Telling {asker} {asked} bind:changing />
        {#if !choosing && asked.told.length > asked.names.length}
          <Panel title={t("asking-so-far")}><SoFar {asked} /></Panel>
        {/if}
      {/snippet}
    </Columns>
    {#if asker.problem}
      <div class="floating">
        <Notice kind="problem" onclose={() => (asker.problem = undefined)}>{asker.problem}</Notice>
      </div>
    {/if}
  </Screen>
  {#if sharing}
    <Dialog title={t("asking-share-title")} onclose={() => (sharing = false)}>
      <p>{t("asking-share-about")}</p>
      <CopyBox label={t("asking-share-label")} text={location.href} />
    </Dialog>
  {/if}
{:else if asker.problem}
  <Broken reason={asker.problem} />
{:else}
  <Loading title={t("asking-title")} />
{/if}

<style>
  .hand {
    margin: -0.5rem -0.5rem 0;
    padding: 0.75rem;
    border-radius: var(--radius);
    font-size: clamp(0.8rem, 3.6vw, 1.1rem);
  }
  .change {
    margin-block: -0.8rem -0.9rem;
    text-align: center;
  }
  .fold {
    margin-bottom: -0.8rem;
    border-top: 1px solid var(--line);
  }
  .floating {
    position: sticky;
    bottom: calc(1rem + env(safe-area-inset-bottom));
    z-index: 5;
    border-radius: var(--radius);
    box-shadow: var(--shadow-high);
  }
</style>
