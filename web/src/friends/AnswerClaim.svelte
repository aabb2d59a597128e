<!-- @component Asks a player whether a visitor may have the seat of someone who is away. -->
<script lang="ts">
  import type { Company } from "../engine/messages";
  import { text } from "../text/friends";
  import Button from "../ui/Button.svelte";
  import Dialog from "../ui/Dialog.svelte";
  import type { Visit } from "./visit.svelte";

  let { visit, company }: { visit: Visit; company: Company } = $props();

  const words = text.claim;
  const { claim, seat } = $derived(company);
  const answer = (agree: boolean) => visit.attempt({ type: "answer-claim", seat: claim!.seat, agree });
</script>

{#if seat !== null && claim?.waiting_for.includes(seat)}
  {const name = $derived(visit.nameAt(claim.seat))}
  <Dialog title={words.asks(name)}>
    <p>{words.what(name)}</p>
    {#snippet actions()}
      <Button onclick={() => answer(false)}>{text.undo.refuse}</Button>
      <Button kind="primary" onclick={() => answer(true)}>{words.agree}</Button>
    {/snippet}
  </Dialog>
{/if}
