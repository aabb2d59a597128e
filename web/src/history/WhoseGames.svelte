<!-- @component Asks whose games a file holds. Closing it gives no answer. -->
<script lang="ts">
  import type { Doubt } from "../engine/messages";
  import { NAMELESS, shownName } from "../players";
  import Button from "../ui/Button.svelte";
  import Dialog from "../ui/Dialog.svelte";
  import { t } from "../words/words.svelte";

  let { doubt, onanswer }: { doubt: Doubt; onanswer: (own?: boolean) => void } = $props();
</script>

<Dialog title={t("games-files-whose-title", { lone: doubt.lone })} onclose={() => onanswer()}>
  <p>
    {#if doubt.name && doubt.name !== NAMELESS}{t("games-files-whose-called", {
        name: shownName(doubt.name),
      })}{/if}
    {t("games-files-whose-about")}
  </p>
  {#snippet actions()}
    <Button onclick={() => onanswer(false)}>{t("games-files-whose-theirs")}</Button>
    <Button onclick={() => onanswer(true)}>{t("games-files-whose-mine")}</Button>
  {/snippet}
</Dialog>
