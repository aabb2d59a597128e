<!-- @component The figures behind a hint. -->
<script lang="ts">
  import Button from "../ui/Button.svelte";
  import Dialog from "../ui/Dialog.svelte";
  import { t } from "../words/words.svelte";
  import Best from "./Best.svelte";
  import type { Hints } from "./hints.svelte";
  import Outlooks from "./Outlooks.svelte";
  import Working from "./Working.svelte";

  let { hints, onclose }: { hints: Hints; onclose: () => void } = $props();

  const game = $derived(hints.gameName);
</script>

<Dialog title={t("hint-title")} {onclose}>
  {#if hints.advice && hints.settled}
    <Best {game} advice={hints.advice} />
    <Outlooks {game} advice={hints.advice} />
  {:else}
    <Working label={t("hint-thinking")} />
  {/if}
  {#snippet actions()}
    <Button onclick={onclose}>{t("hint-close")}</Button>
    <Button kind="primary" onclick={() => hints.follow()}>{t("hint-follow")}</Button>
  {/snippet}
</Dialog>
