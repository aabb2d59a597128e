<!-- @component In place of a table that has been closed, or never was. -->
<script lang="ts">
  import Button from "../ui/Button.svelte";
  import Panel from "../ui/Panel.svelte";
  import Screen from "../ui/Screen.svelte";
  import { say, t, type Text } from "../words/words.svelte";

  /** `follows` is the table that this one was the rematch of. */
  let { why, follows }: { why: Text; follows?: string | null } = $props();
</script>

<Screen title={t("friends-title")}>
  <Panel title={t("friends-visit-gone")}>
    <p role="alert">{say(why)}</p>
    {#if follows}<Button kind="primary" href="#/friends/{follows}">
        {t("friends-visit-last-game")}
      </Button>{/if}
    <Button href="#/friends">{t("friends-visit-another-table")}</Button>
  </Panel>
</Screen>
