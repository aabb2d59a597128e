<script lang="ts">
  import CardRow from "../cards/CardRow.svelte";
  import { MAX_NAME_LENGTH, settings, SORTS, SPEEDS, THEMES } from "../settings.svelte";
  import { text } from "../text/settings";
  import Panel from "../ui/Panel.svelte";
  import Screen from "../ui/Screen.svelte";
  import Segmented from "../ui/Segmented.svelte";
  import Switch from "../ui/Switch.svelte";

  const SAMPLES = {
    "high-first": ["AS", "7S", "KH", "4H", "QC", "9C", "TD"],
    "low-first": ["7S", "AS", "4H", "KH", "9C", "QC", "TD"],
    "by-rank": ["AS", "KH", "QC", "TD", "9C", "7S", "4H"],
  };

  function options<Value extends string>(values: readonly Value[], labels: Record<Value, string>) {
    return values.map((value) => ({ value, label: labels[value] }));
  }
</script>

<Screen title={text.title}>
  <Panel>
    <label for="name">{text.name}</label>
    <div class="field">
      <input
        id="name"
        aria-describedby="name-hint"
        autocomplete="nickname"
        maxlength={MAX_NAME_LENGTH}
        placeholder={text.you}
        bind:value={settings.name}
      />
      <small id="name-hint" class="muted">{text.nameHint}</small>
    </div>
  </Panel>
  <Panel title={text.play}>
    <Segmented
      label={text.speed}
      hint={text.speedHint}
      options={options(SPEEDS, text.speeds)}
      bind:value={settings.speed}
    />
    <Switch label={text.playForced} hint={text.playForcedHint} bind:checked={settings.playForced} />
    <Switch label={text.confirmTap} hint={text.confirmTapHint} bind:checked={settings.confirmTap} />
    <Switch label={text.sound} bind:checked={settings.sound} />
  </Panel>
  <Panel title={text.look}>
    <div class="sample felt" aria-hidden="true"><CardRow cards={SAMPLES[settings.sort]} /></div>
    <Segmented label={text.sort} options={options(SORTS, text.sorts)} bind:value={settings.sort} />
    <Switch label={text.fourColour} hint={text.fourColourHint} bind:checked={settings.fourColour} />
    <Segmented label={text.theme} options={options(THEMES, text.themes)} bind:value={settings.theme} />
  </Panel>
  <Panel title={text.about}>
    <p>{text.privacy}</p>
    <p class="muted">{text.credit} <a href="licenses.txt" target="_blank">{text.licences}</a></p>
  </Panel>
</Screen>

<style>
  label {
    margin-bottom: -0.5rem;
    font-weight: 650;
  }
  .field {
    display: grid;
    gap: 0.35rem;
  }
  .sample {
    padding: 1rem;
    border-radius: var(--radius);
    font-size: 0.85rem;
  }
</style>
