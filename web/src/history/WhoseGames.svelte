<!-- @component Asks whose games a file holds. Closing it gives no answer. -->
<script lang="ts">
  import type { Doubt } from "../engine/messages";
  import { text } from "../text/history";
  import Button from "../ui/Button.svelte";
  import Dialog from "../ui/Dialog.svelte";

  let { doubt, onanswer }: { doubt: Doubt; onanswer: (own?: boolean) => void } = $props();

  const words = text.files.whose;
</script>

<Dialog title={words.title(doubt)} onclose={() => onanswer()}>
  <p>{words.about(doubt)}</p>
  {#snippet actions()}
    <Button onclick={() => onanswer(false)}>{words.theirs}</Button>
    <Button onclick={() => onanswer(true)}>{words.mine}</Button>
  {/snippet}
</Dialog>
