<!-- @component A pad as text to send, and as a file for a spreadsheet. -->
<script lang="ts">
  import Sheet from "@lucide/svelte/icons/sheet";
  import { engine } from "../engine/engine.svelte";
  import type { Pad } from "../engine/messages";
  import { day, download } from "../storage/download";
  import Button from "../ui/Button.svelte";
  import CopyBox from "../ui/CopyBox.svelte";
  import Dialog from "../ui/Dialog.svelte";
  import Notice from "../ui/Notice.svelte";
  import { say, t } from "../words/words.svelte";
  import { explain } from "./begin";

  let { pad, game, onclose }: { pad: Pad; game: string; onclose: () => void } = $props();
</script>

<Dialog title={t("scorepad-share-title")} {onclose}>
  {#await engine.call("pad.share", { pad }) then shared}
    <CopyBox label={t("scorepad-share-label")} text={say(shared.text)} rows={8}>
      <Button icon={Sheet} onclick={() => download(`upcard-${game}-${day(pad.time)}.csv`, say(shared.csv))}>
        {t("scorepad-share-csv")}
      </Button>
    </CopyBox>
  {:catch error}
    <Notice kind="problem">{explain(error)}</Notice>
  {/await}
</Dialog>
