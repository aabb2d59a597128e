<!-- @component Asks a player whether a visitor may have the seat of someone who is away. -->
<script lang="ts">
  import type { Company } from "../engine/messages";
  import Button from "../ui/Button.svelte";
  import Dialog from "../ui/Dialog.svelte";
  import { t } from "../words/words.svelte";
  import type { Visit } from "./visit.svelte";

  let { visit, company }: { visit: Visit; company: Company } = $props();

  const claim = $derived(company.knocks.find(({ waiting_for }) => waiting_for.includes(company.name!)));
  const answer = (agree: boolean) => visit.attempt({ type: "answer-knock", name: claim!.name, agree });
</script>

{#if claim}
  {const name = $derived(claim.name)}
  <Dialog title={t("friends-claim-asks", { name })}>
    <p>{t("friends-claim-what", { name })}</p>
    {#snippet actions()}
      <Button onclick={() => answer(false)}>{t("friends-undo-refuse")}</Button>
      <Button kind="primary" onclick={() => answer(true)}>{t("friends-claim-agree")}</Button>
    {/snippet}
  </Dialog>
{/if}
