<!-- @component How the table plays and looks. -->
<script lang="ts">
  import Card from "../cards/Card.svelte";
  import CardRow from "../cards/CardRow.svelte";
  import { BACKS, CLOTHS, LANGUAGES, settings, SORTS, SPEEDS, THEMES } from "../settings.svelte";
  import Panel from "../ui/Panel.svelte";
  import Segmented from "../ui/Segmented.svelte";
  import Switch from "../ui/Switch.svelte";
  import { t } from "../words/words.svelte";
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

  function options<Value extends string>(values: readonly Value[], label: (value: Value) => string) {
    return values.map((value) => ({ value, label: label(value) }));
  }
</script>

<Panel title={t("settings-play")}>
  <Segmented
    label={t("settings-speed")}
    hint={t("settings-speed-hint")}
    options={options(SPEEDS, (speed) => t("settings-speeds", { speed }))}
    bind:value={settings.speed}
  />
  <Segmented
    label={t("settings-play-forced")}
    hint={t("settings-play-forced-hint")}
    options={options(WHEN, (when) => t("settings-when-forced", { when }))}
    bind:value={whenForced, playForced}
  />
  <Switch
    label={t("settings-confirm-tap")}
    hint={t("settings-confirm-tap-hint")}
    bind:checked={settings.confirmTap}
  />
  <Switch label={t("settings-sound")} bind:checked={settings.sound} />
</Panel>
<Panel title={t("settings-look")}>
  <div class="sample cloth" aria-hidden="true"><CardRow cards={SAMPLES[settings.sort]} /></div>
  <Switch label={t("settings-large")} bind:checked={settings.large} />
  <Segmented
    label={t("settings-sort")}
    options={options(SORTS, (sort) => t("settings-sorts", { sort }))}
    bind:value={settings.sort}
  />
  <Switch
    label={t("settings-four-colour")}
    hint={t("settings-four-colour-hint")}
    bind:checked={settings.fourColour}
  />
  <Swatches
    label={t("settings-cloth")}
    options={options(CLOTHS, (cloth) => t("settings-cloths", { cloth }))}
    bind:value={settings.cloth}
  >
    {#snippet picture(cloth)}<span class="swatch cloth" data-cloth={cloth}></span>{/snippet}
  </Swatches>
  <Swatches
    label={t("settings-back")}
    options={options(BACKS, (back) => t("settings-backs", { back }))}
    bind:value={settings.back}
  >
    {#snippet picture(back)}<span data-back={back}><Card card={null} silent /></span>{/snippet}
  </Swatches>
  <Segmented
    label={t("settings-theme")}
    options={options(THEMES, (theme) => t("settings-themes", { theme }))}
    bind:value={settings.theme}
  />
  <Segmented
    label={t("settings-language")}
    tight
    options={options(LANGUAGES, (language) => t("settings-languages", { language }))}
    bind:value={settings.language}
  />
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
