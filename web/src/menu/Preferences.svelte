<!-- @component How the table plays and looks. -->
<script lang="ts">
  import Card from "../cards/Card.svelte";
  import CardRow from "../cards/CardRow.svelte";
  import { settings, SORTS, SPEEDS, THEMES } from "../settings.svelte";
  import { text } from "../text/settings";
  import Panel from "../ui/Panel.svelte";
  import Segmented from "../ui/Segmented.svelte";
  import Switch from "../ui/Switch.svelte";
  import Swatches from "./Swatches.svelte";

  const SAMPLES = {
    "high-first": ["AS", "7S", "KH", "4H", "QC", "9C", "TD"],
    "low-first": ["7S", "AS", "4H", "KH", "9C", "QC", "TD"],
    "by-rank": ["AS", "KH", "QC", "TD", "9C", "7S", "4H"],
  };

  const WHEN = ["never", "last", "always"] as const;
  const whenForced = () => (settings.playForced ? "always" : settings.playLast ? "last" : "never");

  function playForced(when: (typeof WHEN)[number]) {
    settings.playForced = when === "always";
    settings.playLast = when !== "never";
  }

  function options<Value extends string>(values: readonly Value[], labels: Record<Value, string>) {
    return values.map((value) => ({ value, label: labels[value] }));
  }
</script>

<Panel title={text.play}>
  <Segmented
    label={text.speed}
    hint={text.speedHint}
    options={options(SPEEDS, text.speeds)}
    bind:value={settings.speed}
  />
  <Segmented
    label={text.playForced}
    hint={text.playForcedHint}
    options={options(WHEN, text.whenForced)}
    bind:value={whenForced, playForced}
  />
  <Switch label={text.confirmTap} hint={text.confirmTapHint} bind:checked={settings.confirmTap} />
  <Switch label={text.sound} bind:checked={settings.sound} />
</Panel>
<Panel title={text.look}>
  <div class="sample cloth" aria-hidden="true"><CardRow cards={SAMPLES[settings.sort]} /></div>
  <Switch label={text.large} bind:checked={settings.large} />
  <Segmented label={text.sort} options={options(SORTS, text.sorts)} bind:value={settings.sort} />
  <Switch label={text.fourColour} hint={text.fourColourHint} bind:checked={settings.fourColour} />
  <Swatches label={text.cloth} names={text.cloths} bind:value={settings.cloth}>
    {#snippet picture(cloth)}<span class="swatch cloth" data-cloth={cloth}></span>{/snippet}
  </Swatches>
  <Swatches label={text.back} names={text.backs} bind:value={settings.back}>
    {#snippet picture(back)}<span data-back={back}><Card card={null} silent /></span>{/snippet}
  </Swatches>
  <Segmented label={text.theme} options={options(THEMES, text.themes)} bind:value={settings.theme} />
</Panel>

<style>
  .sample {
    padding: 1rem;
    border-radius: var(--radius);
    font-size: 0.85rem;
  }
  .cloth {
    background: var(--cloth);
  }
  .swatch {
    display: block;
    width: 5em;
    height: 4em;
    border-radius: 0.42em;
  }
</style>
