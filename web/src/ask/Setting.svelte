<!-- @component The table that a hand was dealt at: its game and rules, or else its dealer and scores. -->
<script lang="ts">
  import type { Asked, PresetEntry, SavedRules } from "../engine/messages";
  import { gameNamed } from "../games";
  import QuickRules from "../rules/QuickRules.svelte";
  import ScoreField from "../ui/ScoreField.svelte";
  import Segmented from "../ui/Segmented.svelte";
  import { say, t, type Text } from "../words/words.svelte";
  import { blank, type Asker } from "./asker.svelte";

  interface Props {
    asker: Asker;
    asked: Asked;
    presets: PresetEntry[];
    withGame?: boolean;
  }

  let { asker, asked, presets, withGame = false }: Props = $props();

  const { story, names, sides, kinds } = $derived(asked);
  const sizes = $derived(presets.find(({ name }) => name === story.preset)!.players);
  const numbered = (labels: Text[]) => labels.map((label, value) => ({ value, label: say(label) }));

  /** The hand is kept if it suits the new rules, and so is the rest if they are of the same game. */
  function choose({ preset, options }: Omit<SavedRules, "name">) {
    const fresh = blank(preset, options);
    const withHand = { ...fresh, hand: story.hand };
    const sameGame = presets.find(({ name }) => name === preset)?.game === asked.game;
    void asker.set(() => (sameGame ? { preset, options } : withHand), withHand, fresh);
  }

  const score = (side: number, typed: string) =>
    asker.set(({ scores }) => ({
      scores: sides.map((_, each) => (each === side ? typed : (scores[each] ?? ""))),
    }));
</script>

{#if withGame}
  <QuickRules
    {presets}
    rules={{ name: "", preset: story.preset, options: story.options }}
    onchange={choose}
  />
  {#if sizes.length > 1}
    <Segmented
      label={t("asking-players")}
      options={sizes.map((value) => ({ value, label: String(value) }))}
      bind:value={
        () => names.length, (players) => choose({ ...story, options: { ...story.options, players } })
      }
    />
  {/if}
{:else}
  <Segmented
    label={t("asking-dealer")}
    options={numbered(names)}
    bind:value={() => asked.dealer, (dealer) => asker.set(() => ({ dealer }))}
  />
{/if}
{#if kinds.length > 1}
  <Segmented
    label={t("asking-kind", { word: gameNamed(asked.game).dealWord })}
    options={numbered(kinds)}
    bind:value={() => story.kind ?? 0, (kind) => asker.set(() => ({ kind }))}
  />
{/if}
{#if !withGame}
  <b>{t("asking-scores")}</b>
  {#each sides as label, side (side)}
    <ScoreField
      label={say(label)}
      value={story.scores[side] ?? ""}
      onchange={(typed) => score(side, typed)}
    />
  {/each}
{/if}
