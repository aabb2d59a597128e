<!-- @component The card table, for any link. It fills the window. -->
<script lang="ts">
  import History from "@lucide/svelte/icons/eye";
  import LogOut from "@lucide/svelte/icons/log-out";
  import Menu from "@lucide/svelte/icons/menu";
  import Undo from "@lucide/svelte/icons/undo-2";
  import { onMount, untrack, type Snippet } from "svelte";
  import { fetchCourts } from "../cards/preload";
  import type { BidMade, Scene, SeatScene, SheetRow } from "../engine/messages";
  import { settings } from "../settings.svelte";
  import Button from "../ui/Button.svelte";
  import Dialog from "../ui/Dialog.svelte";
  import IconButton from "../ui/IconButton.svelte";
  import Switch from "../ui/Switch.svelte";
  import { say, t } from "../words/words.svelte";
  import { Commentary } from "./commentary.svelte";
  import LastTrick from "./LastTrick.svelte";
  import type { TableLink } from "./link";
  import Marked from "./Marked.svelte";
  import { pace } from "./pace";
  import { Playback } from "./playback.svelte";
  import Promises from "./Promises.svelte";
  import Recap from "./Recap.svelte";
  import Result from "./score/Result.svelte";
  import ScoreSheet from "./score/ScoreSheet.svelte";
  import Summary from "./score/Summary.svelte";
  import ScoreButton from "./ScoreButton.svelte";
  import Sideboard from "./Sideboard.svelte";
  import { sidesOf } from "./sides";
  import { wakeSound } from "./sounds";
  import Stage from "./Stage.svelte";
  import Tip from "./Tip.svelte";
  import { desktop, portrait, tablet } from "./windows";
  import { factsOf } from "./words";

  interface Props {
    link: TableLink;
    onleave: () => void;
    /** Buttons in the table's menu. */
    menu?: Snippet;
    /** One icon button before the other tools. */
    help?: Snippet;
    /** One icon button beside Undo. `deciding` is true while the player is being asked something. */
    tools?: Snippet<[scene: Scene, deciding: boolean]>;
    /** Takes the place of all the tools, and of the scores. */
    onlyTools?: Snippet;
    /** A `Strip` for the top of the window. Tips wait until it has gone. */
    notice?: Snippet;
    /** A button beside the line above the hand. */
    onward?: Snippet;
    /** Drawn over a seat's portrait, which is a positioned box 2.75em across. */
    badge?: Snippet<[seat: SeatScene]>;
    /** Drawn while the player is deciding, above the hand and clear of a raised card. */
    note?: Snippet<[wide: boolean]>;
    /** Buttons on a deal's summary, and on the final result. */
    afterDeal?: Snippet<[row: SheetRow]>;
    afterGame?: Snippet;
    /** A line under the final standings. */
    standing?: Snippet;
    /** An action, or the cards to choose, to mark as advised. */
    suggested?: string | string[] | null;
    /** The player's timer is running, so a summary makes way for their turn. */
    pressed?: boolean;
    /** The player is typing, so a summary or the result waits rather than take the keyboard. */
    typing?: boolean;
    /** A summary goes by itself after so many milliseconds, for someone whom the game does not wait for. */
    summaryMs?: number;
    /** Drawn over the top of the cloth, which shrinks to make room. */
    above?: Snippet;
    /** The same at its foot, or in a wide window at its side. On a desktop it is in the sideboard. */
    beside?: Snippet;
  }

  let {
    link,
    onleave,
    menu,
    help,
    tools: moreTools,
    onlyTools,
    notice,
    onward,
    badge,
    note,
    afterDeal,
    afterGame,
    standing,
    suggested,
    pressed = false,
    typing = false,
    summaryMs,
    above,
    beside,
  }: Props = $props();

  const commentary = new Commentary();
  const onfail = (error: Error) => commentary.refuse(error.message);
  const playback = new Playback(
    untrack(() => link),
    (frame) => commentary.follow(frame),
    onfail,
  );
  const { frame, scene, about, sheet } = $derived(playback);

  let width = $state(0);
  let height = $state(0);
  let noticeHeight = $state(0);
  let opened = $state<"menu" | "sheet" | "trick" | null>(null);
  let asked = $state.raw<BidMade[] | null>(null);

  const tips = $derived.by(() => {
    if (!playback.ready || !scene?.decision || settings.knownWell.includes(about?.game ?? "")) return [];
    const dotted = scene.hand.some((held) => held.new);
    return [...scene.decision.tips, ...(dotted ? [{ name: "new-cards", text: t("felt-hand-new-tip") }] : [])];
  });
  const tip = $derived(notice ? undefined : tips.find(({ name }) => !settings.tipsSeen.includes(name)));

  $effect(() => {
    const line = say(tip?.text);
    untrack(() => commentary.say(line));
  });

  onMount(() => playback.start());
  onMount(fetchCourts);

  $effect(() => {
    if (!pressed || !playback.summarising) return;
    untrack(() => {
      playback.hurry();
      playback.goOn();
    });
  });

  $effect(() => {
    if (!summaryMs || !playback.summarising) return;
    void scene?.deal;
    const timer = setTimeout(() => playback.goOn(), summaryMs);
    return () => clearTimeout(timer);
  });

  const close = () => (opened = null);
  const undo = () => playback.undo().catch(onfail);
</script>

<svelte:window onpointerup={wakeSound} onkeydown={wakeSound} />

<main
  class={{ portrait: portrait.current }}
  style:--pace={playback.hurrying ? 0 : pace()}
  onpointerdown={() => playback.gather()}
  data-ready={playback.ready}
>
  <div class="column">
    {@render above?.()}
    <div class="cloth" bind:clientWidth={width} bind:clientHeight={height}>
      <div class="notice" bind:clientHeight={noticeHeight}>
        {#if playback.recapping}<Recap onskip={() => playback.hurry()} />{:else}{@render notice?.()}{/if}
        {#if tip}{#key tip.name}<Tip {tip} />{/key}{/if}
      </div>
      {#if frame && scene && width && height}
        <Stage
          {playback}
          {commentary}
          {frame}
          {scene}
          {width}
          {height}
          {noticeHeight}
          whole={!!beside && portrait.current}
          {onward}
          suggested={[suggested ?? []].flat()}
          {badge}
          {note}
          onbids={(seat) => (asked = scene.bids.filter((bid) => bid.seat === seat))}
          {onfail}
        >
          {#snippet menuButton()}
            <IconButton icon={Menu} label={t("felt-bar-menu")} onclick={() => (opened = "menu")} />
          {/snippet}
          {#snippet scoreButton()}
            {#if !onlyTools}<ScoreButton {scene} onclick={() => (opened = "sheet")} />{/if}
          {/snippet}
          {#snippet tools()}
            {#if onlyTools}{@render onlyTools()}{:else}
              {@render help?.()}
              <IconButton
                icon={History}
                label={t("felt-bar-last-trick")}
                disabled={!scene.last_trick && !scene.bids.length && !scene.recalled.length}
                onclick={() => (opened = "trick")}
              />
              {#if !scene.watching}<IconButton
                  icon={Undo}
                  label={t("felt-bar-undo")}
                  disabled={!playback.canUndo}
                  onclick={undo}
                />{/if}
              {@render moreTools?.(scene, playback.ready && scene.decision !== null)}
            {/if}
          {/snippet}
        </Stage>
      {/if}
    </div>
  </div>
  {#if !desktop.current}{@render beside?.()}{/if}
  {#if scene && about && !onlyTools && (desktop.current || tablet.current)}
    <Sideboard {scene} {sheet} {about} across={tablet.current} more={desktop.current ? beside : undefined} />
  {/if}
  <div class="spoken" role="log" aria-live="polite">
    {#each commentary.lines as line (line.id)}<p>{line.text}</p>{/each}
  </div>
</main>

{#if scene && about}
  {#if playback.summarising && !typing}
    {#key scene.deal}
      <Summary
        {scene}
        summary={scene.summary!}
        row={sheet[scene.deal]}
        more={afterDeal}
        onnext={() => playback.goOn()}
        onundo={playback.canUndo ? undo : undefined}
        refusal={commentary.refusal}
      />
    {/key}
  {:else if scene.winners.length && !typing}
    <Result {scene} {about} more={afterGame} {standing} onsheet={() => (opened = "sheet")} {onleave} />
  {/if}

  {#if opened === "menu"}
    <Dialog title={say(about.title)} onclose={close}>
      <Switch label={t("felt-bar-sound")} bind:checked={settings.sound} />
      {@render menu?.()}
      <Button icon={LogOut} onclick={onleave}>{t("felt-bar-leave")}</Button>
    </Dialog>
  {:else if opened === "sheet"}
    <Dialog title={t("scores-sheet-title")} onclose={close} wide={sidesOf(scene).length > 4}>
      {#if scene.phase !== "over"}<p class="facts">
          {#each factsOf(scene) as fact (fact)}<Marked text={fact} />{/each}
        </p>{/if}
      <ScoreSheet {scene} {sheet} {about} />
    </Dialog>
  {:else if opened === "trick"}
    <LastTrick {scene} onbid={(bid) => (asked = [bid])} onclose={close} />
  {/if}
  {#if asked}<Promises {scene} bids={asked} onclose={() => (asked = null)} />{/if}
{/if}

<style>
  main {
    --focus: #fff;
    --plate: color-mix(in srgb, var(--cloth) 32%, black);
    --on-felt-muted: #ffffffd1;

    position: fixed;
    /* An on-screen keyboard may hide part of the window: see friends/talk/keyboard.svelte.ts. */
    inset: var(--hidden-above, 0) 0 var(--hidden-below, 0);
    overflow: hidden;
    overflow: clip;
    display: flex;
    padding: env(safe-area-inset-top) env(safe-area-inset-right) env(safe-area-inset-bottom)
      env(safe-area-inset-left);
    background:
      url("nap.svg"),
      radial-gradient(farthest-corner at 50% 45%, #ffffff0f, transparent 35%, #00000073) var(--cloth);
    color: var(--on-felt);
    touch-action: pinch-zoom;
    -webkit-user-select: none;
    user-select: none;
    -webkit-touch-callout: none;
  }
  .notice {
    position: absolute;
    inset: 0 0 auto;
    z-index: 45;
  }
  .facts {
    display: flex;
    flex-wrap: wrap;
    gap: 0 1em;
  }
  .portrait {
    flex-direction: column;
  }
  .column {
    display: flex;
    flex: 1;
    flex-direction: column;
    min-width: 0;
    min-height: 0;
  }
  .cloth {
    position: relative;
    flex: 1;
    contain: size;
  }
</style>
