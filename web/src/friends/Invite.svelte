<!-- @component A table's link, to copy, send or scan. -->
<script lang="ts">
  import CopyBox from "../ui/CopyBox.svelte";
  import Notice from "../ui/Notice.svelte";
  import Panel from "../ui/Panel.svelte";
  import { t } from "../words/words.svelte";
  import QrCode from "./QrCode.svelte";
  import { isLoopback } from "./server";

  let { link }: { link: string } = $props();
</script>

<Panel title={t("friends-lobby-invite")}>
  {#if isLoopback(link)}<Notice>{t("friends-lobby-only-here")}</Notice>{:else}<QrCode
      {link}
      about={t("friends-lobby-scan")}
    />{/if}
  <CopyBox label={t("friends-lobby-link")} text={link} />
</Panel>
