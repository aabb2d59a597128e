<!-- @component Where a "try my cards" link leads: `#/challenge/<code>`. Nothing is saved until Play. -->
<script lang="ts">
  import { untrack } from "svelte";
  import CardRow from "../../cards/CardRow.svelte";
  import { engine } from "../../engine/engine.svelte";
  import type { ScreenProps } from "../../routes";
  import Differences from "../../rules/Differences.svelte";
  import Waiting from "../../shell/Waiting.svelte";
  import { names, shownName } from "../../players";
  import { startFromRecord } from "../../solo/start";
  import { parse } from "../../storage/local";
  import { notesOf } from "../../storage/records";
  import { saves } from "../../storage/saves";
  import Button from "../../ui/Button.svelte";
  import Columns from "../../ui/Columns.svelte";
  import Notice from "../../ui/Notice.svelte";
  import Panel from "../../ui/Panel.svelte";
  import Screen from "../../ui/Screen.svelte";
  import { t } from "../../words/words.svelte";
  import { comparisonWith } from "../addresses";
  import Banner from "../Banner.svelte";
  import { filedGames, findAttempt } from "../games";
  import { explain } from "../problems";
  import Totals from "./Totals.svelte";

  let { path }: ScreenProps = $props();

  // Each challenge has a slot of its own, so that accepting one never costs another game.
  const SLOT = "challenge-";

  const code = untrack(() => path.join("/"));

  /** The same for every game on the same cards from the same seat, at any stage, whoever sent it. */
  function mark(record: string): string {
    const { game, rules, seed, deals } = parse(record) ?? {};
    const { players, seat } = notesOf(record) as { players?: { bot?: string }[]; seat?: number };
    const [first] = (deals ?? []) as { cards?: string }[];
    return JSON.stringify([game, rules, seed, first?.cards, seat ?? players?.findIndex(({ bot }) => !bot)]);
  }

  async function read() {
    const invitation = await engine.call("duplicate.accept", { code, ...names() });
    const { preset, options } = invitation.about;
    const { differences } = await engine.call("rules.describe", { preset, options });
    const wanted = mark(invitation.record);
    const attempt = findAttempt(await filedGames(), (record) => mark(record) === wanted);
    return { ...invitation, differences, attempt, slot: SLOT + invitation.key };
  }

  function begin(slot: string, record: string) {
    for (const old of saves.slots()) if (old.startsWith(SLOT) && saves.read(old)?.filed) saves.remove(old);
    startFromRecord(slot, record, { fixedEffort: true });
  }
</script>

<Screen title={t("compare-challenge-title")} wide>
  {#await untrack(read)}
    <Waiting />
  {:then { about, sender, record, differences, attempt, slot }}
    <Columns side="second">
      {#snippet first()}
        <Banner>
          <div class="invitation">
            <div class="cards" aria-hidden="true"><CardRow cards={[null, null, null, null, null]} /></div>
            <div class="words">
              <h2>{t("compare-challenge-from", { name: shownName(sender.name) })}</h2>
              <p>
                {t("compare-challenge-about", {
                  title: about.title,
                  name: shownName(sender.name),
                  deals: sender.lines.length,
                })}
              </p>
              <Totals game={about.game} runs={[sender]} />
              {#if !attempt}
                <Button kind="gold" onclick={() => begin(slot, record)}>{t("compare-challenge-play")}</Button>
              {:else if attempt.id}
                <Button kind="gold" href={comparisonWith(attempt.id, code)}>
                  {t("compare-challenge-compare")}
                </Button>
              {:else}
                <Button kind="gold" href="#/play/{attempt.slot}">{t("review-go-on")}</Button>
              {/if}
            </div>
          </div>
        </Banner>
      {/snippet}
      {#snippet second()}
        {#if differences.length}<Panel title={t("picker-differences")}>
            <Differences {differences} />
          </Panel>{/if}
      {/snippet}
    </Columns>
  {:catch error}
    <Notice kind="problem">{explain(error)}</Notice>
    <Button href="#/">{t("compare-challenge-menu")}</Button>
  {/await}
</Screen>

<style>
  .invitation {
    container-type: inline-size;
    display: flex;
    flex-wrap: wrap;
    align-items: center;
    justify-content: space-evenly;
    gap: 1rem 2rem;
    padding-block: clamp(0rem, 8vw - 2rem, 5rem);
  }
  .cards {
    margin-top: 0.5rem;
    font-size: clamp(0.8rem, 2.6cqi, 2rem);
  }
  .words {
    display: grid;
    flex: 0 1 24rem;
    grid-template-columns: minmax(0, 1fr);
    gap: 0.5rem;
  }
  h2 {
    font-size: clamp(1.25rem, 3cqi, 2rem);
  }
  h2,
  p {
    text-align: center;
    text-wrap: balance;
  }
</style>
