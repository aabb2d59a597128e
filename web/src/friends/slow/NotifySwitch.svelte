<!-- @component Asks for a notification on the player's turn, where that can be had. -->
<script lang="ts">
  import Notice from "../../ui/Notice.svelte";
  import Switch from "../../ui/Switch.svelte";
  import { t } from "../../words/words.svelte";
  import type { Notifying } from "./notifying.svelte";

  let { notifying }: { notifying: Notifying } = $props();
</script>

{#if notifying.offered === "here"}
  <Switch label={t("friends-notify-switch")} bind:checked={() => notifying.on, (on) => notifying.turn(on)} />
  {#if notifying.trouble}
    <Notice kind="problem">{t("friends-notify-trouble", { trouble: notifying.trouble })}</Notice>
  {/if}
{:else if notifying.offered}
  <Switch label={t("friends-notify-switch")} hint={t("friends-notify-needs-app")} checked={false} disabled />
{/if}
