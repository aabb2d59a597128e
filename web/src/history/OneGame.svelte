<!-- @component A past game: how it ended, its chart and its score sheet. -->
<script lang="ts">
  import Crown from "@lucide/svelte/icons/crown";
  import Download from "@lucide/svelte/icons/download";
  import Trash from "@lucide/svelte/icons/trash-2";
  import { untrack } from "svelte";
  import AfterGame from "../coach/AfterGame.svelte";
  import { engine } from "../engine/engine.svelte";
  import { gameNamed } from "../games";
  import { keepDiscarded, remainsOf } from "../progress/discarded";
  import { router } from "../router.svelte";
  import Differences from "../rules/Differences.svelte";
  import Waiting from "../shell/Waiting.svelte";
  import { exportGame } from "../storage/download";
  import { finishedGames } from "../storage/finished";
  import { notesOf } from "../storage/records";
  import Faces from "../table/score/Faces.svelte";
  import ScoreSheet from "../table/score/ScoreSheet.svelte";
  import { sidesOf } from "../table/sides";
  import Button from "../ui/Button.svelte";
  import Columns from "../ui/Columns.svelte";
  import Confirm from "../ui/Confirm.svelte";
  import Notice from "../ui/Notice.svelte";
  import Panel from "../ui/Panel.svelte";
  import Screen from "../ui/Screen.svelte";
  import Switch from "../ui/Switch.svelte";
  import { asScore, dateAndTime } from "../words/formats";
  import { say, t } from "../words/words.svelte";
  import { setOwn } from "./owning";
  import { recordOf, summarize, type Past } from "./shelf";
  import { helpTaken, outcomeOf, ownerOf, partPlayed } from "./wording";

  let { id }: { id: string } = $props();

  let deleting = $state(false);

  async function read() {
    const found = await finishedGames.get(id);
    if (!found) throw new Error(t("games-one-missing"));
    const game = await summarize(found);
    const { frames, sheet, about } = await engine.call("history.ending", { record: recordOf(game) });
    const { preset, options } = about!;
    const { differences } = await engine.call("rules.describe", { preset, options });
    return { game, scene: frames.at(-1)!.scene, sheet: sheet!, about: about!, differences };
  }

  async function remove(game: Past) {
    deleting = false;
    keepDiscarded(await remainsOf(recordOf(game), game.finishedAt));
    // If the browser refuses, the page says so.
    await finishedGames.remove(id).then(router.back, () => {});
  }

  /** A seat is noted unless the player is known to have played alone. Only a person's can be theirs. */
  function mayBeAnyones(game: Past): boolean {
    const notes = notesOf(recordOf(game));
    return "seat" in notes && "players" in notes && !game.past.players[game.past.seat].bot;
  }

  let reading = $state.raw(untrack(read));
  // If the browser refuses, the page says so.
  const changeOwner = (own: boolean) => (reading = setOwn(id, own).then(read, read));
</script>

<Screen title={t("games-one-title")} wide>
  {#await reading}
    <Waiting />
  {:then { game, scene, sheet, about, differences }}
    {const { past, finishedAt } = game}
    {const sides = $derived(sidesOf(scene))}
    {const { direction } = gameNamed(past.game)}
    {const rank = (seat: number) =>
      past.winners.includes(seat) ? Number.MAX_VALUE : direction * past.scores[seat]}
    <Columns side="first">
      {#snippet first()}
        <section class="felt">
          <h2>{outcomeOf(past)}</h2>
          <p>
            {[
              say(past.title),
              t("deal-count", { word: gameNamed(past.game).dealWord, deals: past.deals }),
              partPlayed(past),
              helpTaken(past),
            ]
              .filter(Boolean)
              .join(" · ")}
          </p>
          <p>
            {#if past.someone_elses}<bdi>{ownerOf(past)}</bdi> ·{/if}
            {dateAndTime(finishedAt)}
          </p>
        </section>
        <Panel>
          <ol aria-label={t("games-one-standings")}>
            {#each sides.toSorted((one, other) => rank(other.seat) - rank(one.seat)) as side (side.seat)}
              {const won = $derived(past.winners.includes(side.seat))}
              <li class={{ won }}>
                <Faces {side} />
                {#if won}<Crown size="1.15em" role="img" aria-label={t("games-one-winner")} />{/if}
                <b>{asScore(past.scores[side.seat])}</b>
              </li>
            {/each}
          </ol>
          <div class="buttons">
            <AfterGame {id} />
          </div>
        </Panel>
        {#if differences.length}<Panel title={t("picker-differences")}>
            <Differences {differences} />
          </Panel>{/if}
        {#if mayBeAnyones(game)}
          <Switch
            label={t("games-one-own")}
            hint={t("games-one-own-hint")}
            bind:checked={() => !past.someone_elses, changeOwner}
          />
        {/if}
      {/snippet}
      {#snippet second()}
        <Panel title={t("games-one-sheet")}>
          <div class="sheet"><ScoreSheet {scene} {sheet} {about} /></div>
        </Panel>
        <div class="buttons">
          <Button icon={Download} onclick={() => exportGame(past.game, recordOf(game), finishedAt)}>
            {t("games-one-export")}
          </Button>
          <Button kind="danger" icon={Trash} onclick={() => (deleting = true)}>
            {t("games-one-delete")}
          </Button>
        </div>
      {/snippet}
    </Columns>

    {#if deleting}
      <Confirm
        title={t("games-one-confirm")}
        confirm={t("games-one-delete")}
        danger
        onconfirm={() => remove(game)}
        oncancel={() => (deleting = false)}
      >
        <p>{t("games-one-warning", { own: !past.someone_elses })}</p>
      </Confirm>
    {/if}
  {:catch error}
    <Notice kind="problem">{error.message}</Notice>
  {/await}
</Screen>

<style>
  section {
    padding: 1.25rem;
    border-radius: var(--radius-large);
    box-shadow: inset 0 0 0 100vmax #00000026;
    text-align: center;
  }
  h2 {
    margin-bottom: 0.3rem;
    font-size: 1.9rem;
  }
  ol {
    margin: 0;
    padding: 0;
  }
  li {
    display: flex;
    align-items: center;
    height: 2.6rem;
    gap: 0.5rem;
    padding-inline: 0.7rem;
    border-radius: 0.6rem;
  }
  .won {
    background: var(--gold-wash);
  }
  b {
    margin-left: auto;
    font: 700 1.15em var(--font-display);
  }
  .sheet :global(thead) {
    top: var(--bar);
  }
  .buttons {
    display: flex;
    flex-wrap: wrap;
    gap: 0.5rem;
  }
  .buttons > :global(*) {
    flex: 1 1 auto;
  }
</style>
