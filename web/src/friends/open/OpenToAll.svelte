<!-- @component The host's way to list a new table for strangers. -->
<script lang="ts">
  import Globe from "@lucide/svelte/icons/globe";
  import Button from "../../ui/Button.svelte";
  import Confirm from "../../ui/Confirm.svelte";
  import { t } from "../../words/words.svelte";
  import type { Visit } from "../visit.svelte";

  let { visit }: { visit: Visit } = $props();

  let asking = $state(false);
</script>

<Button icon={Globe} onclick={() => (asking = true)}>{t("friends-open-list")}</Button>
{#if asking}
  <Confirm
    title={t("friends-open-list-title")}
    confirm={t("friends-open-list-confirm")}
    onconfirm={() => ((asking = false), visit.attempt({ type: "list" }))}
    oncancel={() => (asking = false)}
  >
    <p>{t("friends-open-list-what")}</p>
  </Confirm>
{/if}
