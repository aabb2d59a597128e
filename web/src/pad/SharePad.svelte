<!-- @component A pad as text to send, and as a file for a spreadsheet. -->
<script lang="ts">
  import Sheet from "@lucide/svelte/icons/sheet";
  import { engine } from "../engine/engine.svelte";
  import type { Pad } from "../engine/messages";
  import { day, download } from "../storage/download";
  import { text } from "../text/pad";
  import Button from "../ui/Button.svelte";
  import CopyBox from "../ui/CopyBox.svelte";
  import Dialog from "../ui/Dialog.svelte";
  import Notice from "../ui/Notice.svelte";
  import { explain } from "./begin";

  let { pad, game, onclose }: { pad: Pad; game: string; onclose: () => void } = $props();
</script>

<Dialog title={text.share.title} {onclose}>
  {#await engine.call("pad.share", { pad }) then shared}
    <CopyBox label={text.share.label} text={shared.text} rows={8}>
      <Button icon={Sheet} onclick={() => download(`upcard-${game}-${day(pad.time)}.csv`, shared.csv)}>
        {text.share.csv}
      </Button>
    </CopyBox>
  {:catch error}
    <Notice kind="problem">{explain(error)}</Notice>
  {/await}
</Dialog>
