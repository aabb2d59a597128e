<!-- @component Chooses a game, and one of its presets or of the player's saved house rules. -->
<script lang="ts">
  import type { PresetEntry, SavedRules } from "../engine/messages";
  import GameChoice from "../menu/GameChoice.svelte";
  import { say, t } from "../words/words.svelte";
  import { saved } from "./saved.svelte";

  interface Props {
    presets: PresetEntry[];
    /** A preset has no name. */
    rules: SavedRules;
    onchange: (rules: SavedRules) => void;
  }

  let { presets, rules, onchange }: Props = $props();

  const gameOf = (preset: string) => presets.find(({ name }) => name === preset)?.game;
  const plain = (preset: string): SavedRules => ({ name: "", preset, options: {} });
  const changes = ({ preset, options }: SavedRules) => JSON.stringify([preset, { ...options, players: 0 }]);

  const game = $derived(gameOf(rules.preset)!);
  const offered = $derived([
    ...presets.filter((entry) => entry.game === game).map(({ name, title }) => ({ title, set: plain(name) })),
    ...saved.rules.filter(({ preset }) => gameOf(preset) === game).map((set) => ({ title: set.name, set })),
  ]);
  const alike = $derived(offered.filter(({ set }) => changes(set) === changes(rules)));
  const chosen = $derived(offered.indexOf(alike.find(({ set }) => set.name === rules.name) ?? alike[0]));
</script>

<GameChoice label={t("picker-game")} hideLabel bind:value={() => game, (name) => onchange(plain(name))} />
<label>
  <b>{t("picker-quick")}</b>
  <select bind:value={() => chosen, (at) => onchange($state.snapshot(offered[at].set) as SavedRules)}>
    {#if chosen < 0}<option value={-1} disabled>{rules.name || t("picker-title")}</option>{/if}
    {#each offered as { title }, at (at)}<option value={at}>{say(title)}</option>{/each}
  </select>
</label>

<style>
  label {
    display: flex;
    align-items: center;
    gap: 0.75rem;
  }
  b {
    flex: none;
  }
  select {
    flex: 1;
    min-width: 0;
  }
</style>
