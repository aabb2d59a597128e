<!--
@component
Draws a `RulesForm` and reports each edit. Whoever shows it has the edit checked and hands back the next
form: see draft.svelte.ts. It knows no option, and never calls the engine.
-->
<script lang="ts">
  import RotateCcw from "@lucide/svelte/icons/rotate-ccw";
  import Undo from "@lucide/svelte/icons/undo-2";
  import type { Snippet } from "svelte";
  import type { OptionField, RuleSet, RulesForm } from "../engine/messages";
  import GameChoice from "../menu/GameChoice.svelte";
  import Button from "../ui/Button.svelte";
  import Columns from "../ui/Columns.svelte";
  import Fold from "../ui/Fold.svelte";
  import Notice from "../ui/Notice.svelte";
  import Panel from "../ui/Panel.svelte";
  import Segmented from "../ui/Segmented.svelte";
  import { say, t, type Text } from "../words/words.svelte";
  import Differences from "./Differences.svelte";
  import Field from "./Field.svelte";
  import { savedName } from "./saved.svelte";
  import SavedList from "./SavedList.svelte";

  interface Props {
    form: RulesForm;
    onchange: (rules: RuleSet) => void;
    /** Shown under the differences. */
    children?: Snippet;
    /** Panels that come before the rules, and after them. */
    before?: Snippet;
    after?: Snippet;
  }

  let { form, onchange, children, before, after }: Props = $props();

  // Ahead of the form while an edit is being checked, so that a second edit builds on the first.
  let rules = $derived(form.rules);
  const preset = $derived(form.presets.find(({ name }) => name === form.rules.preset)!);
  const presets = $derived(form.presets.filter(({ game }) => game === form.game));
  const groups = $derived(new Set(form.fields.map(({ group }) => say(group))));
  const players = $derived(preset.players.find((count) => count === rules.options.players) ?? form.players);

  /** Unsaved changes that other rules have replaced. They can be had back until the next edit. */
  let cleared = $state.raw<{ rules: RuleSet; title: Text }>();

  function choose(next: RuleSet) {
    cleared = undefined;
    onchange((rules = next));
  }

  const set = (name: string, value: OptionField["value"]) =>
    choose({ preset: rules.preset, options: { ...rules.options, [name]: value } });

  function replaceWith(next: RuleSet) {
    const edited = Object.keys(rules.options).some((name) => name !== "players");
    if (edited && !savedName(rules)) cleared = { rules, title: preset.title };
    onchange((rules = next));
  }

  function startFrom(name: string) {
    const counts = form.presets.find((entry) => entry.name === name)!.players;
    replaceWith({
      preset: name,
      options: { players: Math.min(Math.max(players, counts[0]), counts.at(-1)!) },
    });
  }
</script>

<div class="picker">
  <Columns side="second">
    {#snippet first()}
      {@render before?.()}
      <SavedList {rules} onchoose={replaceWith} />
      <Panel>
        <GameChoice label={t("picker-game")} bind:value={() => form.game, startFrom} />
        {#if presets.length > 1}
          <Segmented
            label={t("picker-preset")}
            hint={say(preset.about)}
            options={presets.map(({ name, title }) => ({ value: name, label: say(title) }))}
            bind:value={() => rules.preset, startFrom}
          />
        {/if}
        {#if preset.players.length > 1}
          <Segmented
            label={t("picker-players")}
            options={preset.players.map((value) => ({ value, label: String(value) }))}
            bind:value={() => players, (count) => set("players", count)}
          />
        {/if}
      </Panel>

      <Panel title={t("picker-adjust")}>
        <div class="groups">
          {#each groups as group (form.game + group)}
            {const fields = $derived(form.fields.filter((field) => say(field.group) === group))}
            {const changed = $derived(fields.filter((field) => field.changed).length)}
            <Fold title={group} badge={changed ? t("picker-changed", { count: changed }) : undefined}>
              {#each fields as field (form.rules.preset + field.name)}
                <Field {field} onchange={(value) => set(field.name, value)} />
              {/each}
            </Fold>
          {/each}
        </div>
        {#if form.fields.some((field) => field.changed)}
          <Button icon={RotateCcw} onclick={() => startFrom(preset.name)}>
            {t("picker-reset", { preset: preset.title })}
          </Button>
        {/if}
      </Panel>
    {/snippet}
    {#snippet second()}
      <Panel title={t("picker-differences")}>
        <Differences differences={form.differences} />
        {@render children?.()}
      </Panel>
      {@render after?.()}
    {/snippet}
  </Columns>

  {#if form.problem}
    {const { why, remedy, fix } = $derived(form.problem)}
    <div class="floating">
      <Notice kind="problem">
        <p>{say(why)}</p>
        <Button kind="primary" onclick={() => choose(fix)}>{say(remedy)}</Button>
      </Notice>
    </div>
  {:else if cleared}
    <div class="floating">
      <Notice onclose={() => (cleared = undefined)}>
        <p>{t("picker-cleared", { preset: cleared.title })}</p>
        <Button icon={Undo} onclick={() => choose(cleared!.rules)}>{t("picker-bring-back")}</Button>
      </Notice>
    </div>
  {/if}
</div>

<style>
  .picker {
    display: flex;
    flex-direction: column;
    gap: 1.25rem;
  }
  .groups {
    margin-block: -0.6rem;
  }
  /* In sight wherever the edit was made, and clear of a screen's buttons. */
  .floating {
    position: sticky;
    bottom: calc(5rem + env(safe-area-inset-bottom));
    z-index: 5;
    border-radius: var(--radius);
    box-shadow: var(--shadow-high);
  }
  .floating p {
    margin-bottom: 0.5rem;
  }
</style>
