<!-- @component Where a "try my cards" link leads: `#/challenge/<code>`. Nothing is saved until Play. -->
<script lang="ts">
  import { untrack } from "svelte";
  import CardRow from "../../cards/CardRow.svelte";
  import { engine } from "../../engine/engine.svelte";
  import type { ScreenProps } from "../../routes";
  import Differences from "../../rules/Differences.svelte";
  import Waiting from "../../shell/Waiting.svelte";
  import { names } from "../../players";
  import { startFromRecord } from "../../solo/start";
  import { parse } from "../../storage/local";
  import { notesOf } from "../../storage/records";
  import { saves } from "../../storage/saves";
  import { coach } from "../../text/coach";
  import { text as rules } from "../../text/rules";
  import Button from "../../ui/Button.svelte";
  import Notice from "../../ui/Notice.svelte";
  import Panel from "../../ui/Panel.svelte";
  import Screen from "../../ui/Screen.svelte";
  import { comparisonWith } from "../addresses";
  import Banner from "../Banner.svelte";
  import { filedGames, findAttempt } from "../games";
  import { explain } from "../problems";
  import Totals from "./Totals.svelte";

  let { path }: ScreenProps = $props();

  const text = coach.challenge;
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

<Screen title={text.title}>
  {#await untrack(read)}
    <Waiting />
  {:then { about, sender, record, differences, attempt, slot }}
    <Banner>
      <div class="cards" aria-hidden="true"><CardRow cards={[null, null, null, null, null]} /></div>
      <h2>{text.from(sender.name)}</h2>
      <p>{text.about(about.title, sender)}</p>
      <Totals game={about.game} runs={[sender]} />
      {#if !attempt}
        <Button kind="gold" onclick={() => begin(slot, record)}>{text.play}</Button>
      {:else if attempt.id}
        <Button kind="gold" href={comparisonWith(attempt.id, code)}>{text.compare}</Button>
      {:else}
        <Button kind="gold" href="#/play/{attempt.slot}">{coach.goOn}</Button>
      {/if}
    </Banner>
    {#if differences.length}<Panel title={rules.differences}><Differences {differences} /></Panel>{/if}
  {:catch error}
    <Notice kind="problem">{explain(error)}</Notice>
    <Button href="#/">{text.menu}</Button>
  {/await}
</Screen>

<style>
  .cards {
    margin-block: 0.5rem;
    font-size: 0.8rem;
  }
  h2,
  p {
    text-align: center;
    text-wrap: balance;
  }
</style>
