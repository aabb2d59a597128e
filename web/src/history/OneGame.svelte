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
  import { text } from "../text/history";
  import { text as rules } from "../text/rules";
  import { table } from "../text/table";
  import Button from "../ui/Button.svelte";
  import Columns from "../ui/Columns.svelte";
  import Confirm from "../ui/Confirm.svelte";
  import Notice from "../ui/Notice.svelte";
  import Panel from "../ui/Panel.svelte";
  import Screen from "../ui/Screen.svelte";
  import Switch from "../ui/Switch.svelte";
  import { setOwn } from "./owning";
  import { recordOf, summarize, type Past } from "./shelf";

  let { id }: { id: string } = $props();

  const words = text.one;
  let deleting = $state(false);

  async function read() {
    const found = await finishedGames.get(id);
    if (!found) throw new Error(words.missing);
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

<Screen title={words.title} wide>
  {#await reading}
    <Waiting />
  {:then { game, scene, sheet, about, differences }}
    {const { past, finishedAt } = game}
    {const sides = sidesOf(scene.seats, scene.seat)}
    {const { direction } = gameNamed(past.game)}
    {const rank = (seat: number) =>
      past.winners.includes(seat) ? Number.MAX_VALUE : direction * past.scores[seat]}
    <Columns side="first">
      {#snippet first()}
        <section class="felt">
          <h2>{text.outcome(past)}</h2>
          <p>{[past.title, text.length(past), text.help(past)].filter(Boolean).join(" · ")}</p>
          <p>
            {#if past.someone_elses}<bdi>{text.owner(past)}</bdi> ·{/if}
            {text.date(finishedAt)}
          </p>
        </section>
        <Panel>
          <ol aria-label={words.standings}>
            {#each sides.toSorted((one, other) => rank(other.seat) - rank(one.seat)) as side (side.seat)}
              {const won = $derived(past.winners.includes(side.seat))}
              <li class={{ won }}>
                <Faces {side} />
                {#if won}<Crown size="1.15em" role="img" aria-label={words.winner} />{/if}
                <b>{table.number(past.scores[side.seat])}</b>
              </li>
            {/each}
          </ol>
          <div class="buttons">
            <AfterGame {id} />
          </div>
        </Panel>
        {#if differences.length}<Panel title={rules.differences}><Differences {differences} /></Panel>{/if}
        {#if mayBeAnyones(game)}
          <Switch
            label={words.own}
            hint={words.ownHint}
            bind:checked={() => !past.someone_elses, changeOwner}
          />
        {/if}
      {/snippet}
      {#snippet second()}
        <Panel title={words.sheet}><div class="sheet"><ScoreSheet {scene} {sheet} {about} /></div></Panel>
        <div class="buttons">
          <Button icon={Download} onclick={() => exportGame(past.game, recordOf(game), finishedAt)}>
            {words.export}
          </Button>
          <Button kind="danger" icon={Trash} onclick={() => (deleting = true)}>{words.delete}</Button>
        </div>
      {/snippet}
    </Columns>

    {#if deleting}
      <Confirm
        title={words.confirm}
        confirm={words.delete}
        danger
        onconfirm={() => remove(game)}
        oncancel={() => (deleting = false)}
      >
        <p>{words.warning(past)}</p>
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
