<!-- @component While there is a game or a pad that may be lost, the way to keep it safe. -->
<script lang="ts">
  import ShieldAlert from "@lucide/svelte/icons/shield-alert";
  import Place from "../menu/Place.svelte";
  import { t } from "../words/words.svelte";
  import { isFleeting } from "./device";
  import KeepSafe from "./KeepSafe.svelte";
  import { isAtRisk, noteWarned, wasWarned } from "./warning";

  let atRisk = $state(false);
  let unread = $state(!wasWarned());
  let open = $state(false);

  async function look() {
    open = false;
    atRisk = await isAtRisk();
  }

  function read() {
    noteWarned();
    unread = false;
    open = true;
  }

  void look();
</script>

{#if atRisk}
  {const about = $derived(isFleeting ? t("storage-fleeting") : t("storage-warning"))}
  <Place icon={ShieldAlert} title={t("storage-title")} {about} dot={unread} onclick={read} />
{/if}
{#if open}<KeepSafe onclose={look} />{/if}
