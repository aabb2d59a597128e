<!-- @component Mends the players' names on a pad. -->
<script lang="ts">
  import { untrack } from "svelte";
  import { text } from "../text/pad";
  import Button from "../ui/Button.svelte";
  import Dialog from "../ui/Dialog.svelte";
  import Notice from "../ui/Notice.svelte";
  import { MAX_NAME } from "./begin";
  import type { Scorer } from "./scorer.svelte";

  let { names, scorer, onclose }: { names: string[]; scorer: Scorer; onclose: () => void } = $props();

  const typed = $state(untrack(() => [...names]));
  let problem = $state<string>();

  async function done() {
    if (await scorer.rename([...typed])) onclose();
    [problem, scorer.problem] = [scorer.problem, undefined];
  }
</script>

<Dialog title={text.rename.title} {onclose}>
  {#each names.keys() as seat (seat)}
    <input aria-label={text.setup.player(seat)} maxlength={MAX_NAME} bind:value={typed[seat]} />
  {/each}
  {#if problem}<Notice kind="problem">{problem}</Notice>{/if}
  {#snippet actions()}<Button kind="primary" onclick={done}>{text.rename.done}</Button>{/snippet}
</Dialog>
