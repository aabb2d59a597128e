<script lang="ts">
  import PastePlace from "../menu/PastePlace.svelte";
  import OnThisDevice from "../together/OnThisDevice.svelte";
  import Columns from "../ui/Columns.svelte";
  import Panel from "../ui/Panel.svelte";
  import Screen from "../ui/Screen.svelte";
  import { t } from "../words/words.svelte";
</script>

<Screen title={t("friends-title")} wide>
  <Columns side="second">
    {#snippet first()}
      <OnThisDevice />
      <Panel title={t("friends-no-server-title")}>
        <p>{t("friends-no-server-why")}</p>
        <p>{t("friends-no-server-how")}</p>
        <code>upcard --share</code>
        <p>{t("friends-no-server-then")}</p>
      </Panel>
    {/snippet}
    {#snippet second()}<PastePlace />{/snippet}
  </Columns>
</Screen>

<style>
  code {
    padding: 0.7rem 0.9rem;
    border-radius: var(--radius);
    background: var(--sunken);
    user-select: all;
  }
</style>
