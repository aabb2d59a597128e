<!-- @component A table's link, to copy, send or scan. -->
<script lang="ts">
  import { text } from "../text/friends";
  import CopyBox from "../ui/CopyBox.svelte";
  import Notice from "../ui/Notice.svelte";
  import Panel from "../ui/Panel.svelte";
  import QrCode from "./QrCode.svelte";
  import { isLoopback } from "./server";

  let { link }: { link: string } = $props();

  const words = text.lobby;
</script>

<Panel title={words.invite}>
  {#if isLoopback(link)}<Notice>{words.onlyHere}</Notice>{:else}<QrCode {link} about={words.scan} />{/if}
  <CopyBox label={words.link} text={link} />
</Panel>
