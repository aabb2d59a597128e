<script lang="ts">
  import Panel from "../ui/Panel.svelte";
  import Screen from "../ui/Screen.svelte";
  import { t } from "../words/words.svelte";
  import Cast from "./Cast.svelte";
  import Preferences from "./Preferences.svelte";
</script>

<Screen title={t("settings-title")} wide>
  <div>
    <Cast />
    <Preferences />
    <Panel title={t("settings-about")}>
      <p>{t("settings-privacy")}</p>
      <p class="muted">
        {t("settings-credit")} <a href="licenses.txt" target="_blank">{t("settings-licences")}</a>
      </p>
    </Panel>
  </div>
</Screen>

<style>
  /* The panels flow, so that two columns come out about as long as each other. */
  div {
    margin-bottom: -1.25rem;
    columns: 2 21rem;
    column-gap: 1.25rem;
  }
  div > :global(*) {
    margin-bottom: 1.25rem;
    break-inside: avoid;
  }
</style>
