<!-- @component The figures behind a hint. -->
<script lang="ts">
  import { coach } from "../text/coach";
  import Button from "../ui/Button.svelte";
  import Dialog from "../ui/Dialog.svelte";
  import Best from "./Best.svelte";
  import type { Hints } from "./hints.svelte";
  import Outlooks from "./Outlooks.svelte";
  import Working from "./Working.svelte";

  let { hints, onclose }: { hints: Hints; onclose: () => void } = $props();

  const text = coach.hint;
  const game = $derived(hints.gameName);
</script>

<Dialog title={text.title} {onclose}>
  {#if hints.advice && hints.settled}
    <Best {game} advice={hints.advice} />
    <Outlooks {game} advice={hints.advice} />
  {:else}
    <Working label={text.thinking} />
  {/if}
  {#snippet actions()}
    <Button onclick={onclose}>{text.close}</Button>
    <Button kind="primary" onclick={() => hints.follow()}>{text.follow}</Button>
  {/snippet}
</Dialog>
