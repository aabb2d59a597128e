<!-- @component The help, at `#/help/<game>`, for the rules of the game in progress or else of the next. -->
<script lang="ts">
  import GraduationCap from "@lucide/svelte/icons/graduation-cap";
  import SlidersHorizontal from "@lucide/svelte/icons/sliders-horizontal";
  import { untrack } from "svelte";
  import { engine } from "../engine/engine.svelte";
  import type { Guide } from "../engine/messages";
  import { gameNamed } from "../games";
  import GameChoice from "../menu/GameChoice.svelte";
  import { latestGame } from "../menu/latest";
  import { setups } from "../menu/setups.svelte";
  import type { ScreenProps } from "../routes";
  import Waiting from "../shell/Waiting.svelte";
  import { warmUp } from "../shell/warm-up.svelte";
  import { ownName } from "../solo/start";
  import { saves } from "../storage/saves";
  import Button from "../ui/Button.svelte";
  import Columns from "../ui/Columns.svelte";
  import Notice from "../ui/Notice.svelte";
  import Panel from "../ui/Panel.svelte";
  import Screen from "../ui/Screen.svelte";
  import { t } from "../words/words.svelte";
  import Contents from "./Contents.svelte";
  import Manual from "./Manual.svelte";

  let { path }: ScreenProps = $props();

  let game = $derived(gameNamed(path[0] ?? latestGame()).name);

  let loading = $state.raw<Promise<Guide>>();
  let headings = $state.raw<HTMLElement[]>([]);

  $effect(() => {
    const save = saves.read(game);
    const { preset, options, title } = (save && !save.over && save.update?.about) || setups[game];
    loading = untrack(() => engine.call("rules.guide", { preset, options, title: ownName(title) }));
  });

  warmUp();
</script>

<Screen title={t("help-title")} wide>
  <Columns side="first">
    {#snippet first()}
      <GameChoice label={t("help-game")} hideLabel bind:value={game} />
      <Button icon={GraduationCap} href="#/learn/{game}">
        {t("learn-offer", { game: gameNamed(game).title })}
      </Button>
      <Contents {headings} />
    {/snippet}
    {#snippet second()}
      {#await loading}
        <Waiting />
      {:then guide}
        {#if guide}
          <Panel>
            <div>
              <Manual {guide} onheadings={(found) => (headings = found)}>
                <Button icon={SlidersHorizontal} href="#/rules/{game}">{t("picker-link")}</Button>
              </Manual>
            </div>
          </Panel>
        {/if}
      {:catch}
        <Notice kind="problem">{t("help-failed")}</Notice>
      {/await}
    {/snippet}
  </Columns>
</Screen>

<style>
  /* A page of a book: larger type and margins keep its lines short. */
  @media (min-width: 64rem) {
    div {
      padding: 1rem 2.5rem;
      font-size: 1.125rem;
    }
  }
</style>
