<!-- @component The best move, a reason for it, and the figures. -->
<script lang="ts">
  import { engine } from "../engine/engine.svelte";
  import Waiting from "../shell/Waiting.svelte";
  import { coach } from "../text/coach";
  import Button from "../ui/Button.svelte";
  import Dialog from "../ui/Dialog.svelte";
  import Notice from "../ui/Notice.svelte";
  import Best from "./Best.svelte";
  import type { Hints } from "./hints.svelte";
  import Outlooks from "./Outlooks.svelte";
  import Working from "./Working.svelte";

  let { hints }: { hints: Hints } = $props();

  const text = coach.hint;
  const { advice, problem } = $derived(hints);
  const game = $derived(hints.gameName);
</script>

<Dialog title={text.title} onclose={() => hints.close()}>
  {#if problem}<Notice kind="problem">{problem}</Notice>{/if}
  <div aria-live="polite">
    {#if advice}
      <Best {game} {advice} />
    {:else if engine.loading.bots !== null}
      <Waiting />
    {:else if !problem}
      <Working label={text.thinking} />
    {/if}
  </div>
  {#if advice}<Outlooks {game} {advice} />{/if}
  {#snippet actions()}
    <Button onclick={() => hints.close()}>{text.close}</Button>
    <Button kind="primary" disabled={!advice} onclick={() => hints.follow()}>{text.follow}</Button>
  {/snippet}
</Dialog>
