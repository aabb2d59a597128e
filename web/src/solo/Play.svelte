<!-- @component The table of a game on this device, at `#/play/<slot>`. -->
<script lang="ts">
  import Plus from "@lucide/svelte/icons/plus";
  import SettingsIcon from "@lucide/svelte/icons/settings";
  import { onDestroy, untrack } from "svelte";
  import { PRACTICE, reviewOf } from "../coach/addresses";
  import AfterGame from "../coach/AfterGame.svelte";
  import HintButton from "../coach/HintButton.svelte";
  import { Hints } from "../coach/hints.svelte";
  import { engine } from "../engine/engine.svelte";
  import HelpButton from "../help/HelpButton.svelte";
  import { USUAL_LEVEL } from "../levels";
  import { offline } from "../offline/offline.svelte";
  import RatingNews from "../progress/RatingNews.svelte";
  import { router } from "../router.svelte";
  import type { ScreenProps } from "../routes";
  import Broken from "../shell/Broken.svelte";
  import Loading from "../shell/Loading.svelte";
  import NotDownloaded from "../shell/NotDownloaded.svelte";
  import Progress from "../shell/Progress.svelte";
  import { isOwn, notesOf } from "../storage/records";
  import { saves } from "../storage/saves";
  import Strip from "../table/Strip.svelte";
  import Table from "../table/Table.svelte";
  import Cover from "../together/Cover.svelte";
  import { namesIn, sharedSlot } from "../together/shared";
  import Button from "../ui/Button.svelte";
  import { t } from "../words/words.svelte";
  import { SoloGame } from "./game.svelte";
  import { ownName, startGame, takeStart } from "./start";

  let { path }: ScreenProps = $props();

  const slot = untrack(() => path[0]);
  const start = takeStart(slot);
  const game = start || saves.read(slot) ? new SoloGame(slot, start) : undefined;
  if (!game) router.go("/", { replace: true });
  onDestroy(() => game?.close());
  const hints = game && new Hints(game);
  // "Try again from here" returns to the review that it came from.
  const leave = () => (slot === PRACTICE ? router.back() : router.go("/", { replace: true }));

  const scene = $derived(game?.save?.update?.frames.at(-1)?.scene);
  const standingIn = $derived(scene?.deal === 0 && notesOf(game!.save!.record).casual_stood_in === true);
  let toldOfStandIn = $state(false);
  // Progress shows over the table only while it is what the game is waiting for.
  const waitingForBots = $derived(
    !standingIn && (engine.stalled || (game?.botToAct && engine.loading.bots !== null)),
  );
  const waiting = $derived(engine.failure || (engine.loading.rules ?? 1) < 1 || waitingForBots);

  function playAgain() {
    const { game: name, preset, options, title } = game!.about!;
    const { seats } = scene!;
    const rules = { preset, options, title: ownName(title) };
    if (!game!.shared) return startGame(name, { ...rules, levels: seats.flatMap((seat) => seat.bot ?? []) });
    const levels = seats.slice(1).map(({ bot }) => bot ?? USUAL_LEVEL);
    const people = seats.map(({ name, bot }) => (bot ? null : name));
    startGame(slot, { ...rules, levels, people }, { people: game!.save!.people });
  }
</script>

<!-- Whoever next wakes the device may not be the person who put it down. -->
<svelte:document onvisibilitychange={() => document.hidden && game?.cover()} />

{#snippet standIn()}
  <Strip ondismiss={() => (toldOfStandIn = true)}><p role="status">{t("play-stand-in")}</p></Strip>
{/snippet}

{#if game?.problem}
  <Broken
    reason={t("play-problems", { kind: game.problem.kind })}
    detail={game.problem.detail}
    onretry={game.problem.kind === "fault" ? () => location.reload() : undefined}
  />
{:else if game?.covered && scene}
  {#key scene.seat}<Cover
      name={scene.seats[scene.seat].name}
      game={game.about!.title}
      deal={scene.title}
      onlift={() => (game.covered = false)}
      onleave={leave}
    />{/key}
{:else if game?.about}
  {const about = $derived(game.about)}
  {#key about.id}
    <Table
      link={game}
      onleave={leave}
      suggested={hints?.advice?.best}
      notice={standingIn && !toldOfStandIn ? standIn : undefined}
    >
      {#snippet tools(scene, deciding)}<HintButton hints={hints!} {scene} {deciding} />{/snippet}
      {#snippet note(wide)}
        {#if hints!.open}
          {#await import("../coach/HintNote.svelte") then { default: HintNote }}
            <HintNote hints={hints!} {wide} />
          {:catch}
            <NotDownloaded title={t("hint-title")} onclose={() => hints!.close()} />
          {/await}
        {/if}
      {/snippet}
      {#snippet afterDeal({ deal })}
        <Button kind="quiet" href={reviewOf(about.id, null, deal)}>{t("review-button-review")}</Button>
      {/snippet}
      {#snippet help()}
        {const { preset, options, title } = $derived(about)}
        <HelpButton load={() => engine.call("rules.guide", { preset, options, title: ownName(title) })} />
      {/snippet}
      {#snippet menu()}
        <Button icon={SettingsIcon} href="#/settings">{t("play-settings")}</Button>
        <Button icon={Plus} href="#/new/{about.game}">{t("play-new-game")}</Button>
        {#if offline.status === "ready"}<small class="muted">{t("storage-offline-ready")}</small>{/if}
      {/snippet}
      {#snippet standing()}
        {#if game.shared && isOwn(game.save!.record)}
          {const names = $derived(namesIn(game.save!.record))}
          <p class="filed muted">{t("together-filed", { names })}</p>
        {:else if !game.save?.practice}<RatingNews {slot} game={about.game} />{/if}
      {/snippet}
      {#snippet afterGame()}
        {const duplicate = $derived(game.save?.fixedEffort)}
        <AfterGame id={about.id} kind="quiet" shared={duplicate} />
        {#if slot === (game.shared ? sharedSlot(about.game) : about.game) && !duplicate}
          <Button kind="primary" onclick={playAgain}>{t("play-play-again")}</Button>
        {:else if !duplicate}
          <Button kind="primary" onclick={leave}>{t("play-done")}</Button>
        {/if}
      {/snippet}
    </Table>
  {/key}
  {#if waiting}<aside><Progress /></aside>{/if}
{:else if game}
  <Loading title="Upcard" />
{/if}

<style>
  small {
    order: 1;
    text-align: center;
  }
  .filed {
    padding: 0.6em 0.5em 0;
    border-top: 1px solid var(--line);
    line-height: 1.25;
    overflow-wrap: anywhere;
    text-align: center;
    text-wrap: balance;
  }
  aside {
    position: fixed;
    inset: 38% 0 auto;
    z-index: 500;
    width: fit-content;
    min-width: min(17rem, 80%);
    max-width: 90%;
    margin-inline: auto;
    padding: 0.7rem 1rem 0.9rem;
    border-radius: var(--radius);
    background: var(--plate);
    box-shadow: var(--shadow-high);
    color: var(--on-felt);
    pointer-events: none;
    /* From a cache it is gone before anyone could read it. */
    animation: appear 0.2s 0.6s backwards;
  }
  @keyframes appear {
    from {
      opacity: 0;
    }
  }
</style>
