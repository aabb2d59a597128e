<!-- @component A link that moves the player's seat to another browser. -->
<script lang="ts">
  import { untrack } from "svelte";
  import { text } from "../text/friends";
  import CopyBox from "../ui/CopyBox.svelte";
  import Dialog from "../ui/Dialog.svelte";
  import Notice from "../ui/Notice.svelte";
  import QrCode from "./QrCode.svelte";
  import type { Visit } from "./visit.svelte";

  let { visit, onclose }: { visit: Visit; onclose: () => void } = $props();

  const words = text.move;
</script>

<Dialog title={words.title} {onclose}>
  {#await untrack(() => visit.ask({ type: "offer-seat" })) then done}
    {const link = $derived(`${visit.link}/${done!.code}`)}
    <QrCode {link} about={words.scan} />
    <CopyBox label={words.link} text={link} />
    <small class="muted">{words.warning}</small>
  {:catch error}
    <Notice kind="problem">{error.message}</Notice>
  {/await}
</Dialog>
