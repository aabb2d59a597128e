<!-- @component A link that moves the player's seat to another browser. -->
<script lang="ts">
  import { untrack } from "svelte";
  import CopyBox from "../ui/CopyBox.svelte";
  import Dialog from "../ui/Dialog.svelte";
  import Notice from "../ui/Notice.svelte";
  import { t } from "../words/words.svelte";
  import QrCode from "./QrCode.svelte";
  import type { Visit } from "./visit.svelte";

  let { visit, onclose }: { visit: Visit; onclose: () => void } = $props();
</script>

<Dialog title={t("friends-move-title")} {onclose}>
  {#await untrack(() => visit.ask({ type: "offer-seat" })) then done}
    {const link = $derived(`${visit.link}/${done!.code}`)}
    <QrCode {link} about={t("friends-move-scan")} />
    <CopyBox label={t("friends-move-link")} text={link} />
    <small class="muted">{t("friends-move-warning")}</small>
  {:catch error}
    <Notice kind="problem">{error.message}</Notice>
  {/await}
</Dialog>
