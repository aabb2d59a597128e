<!-- @component For a visitor with no seat: the way to ask for that of someone who is away. -->
<script lang="ts">
  import type { Company } from "../engine/messages";
  import { text } from "../text/friends";
  import Button from "../ui/Button.svelte";
  import Notice from "../ui/Notice.svelte";
  import Panel from "../ui/Panel.svelte";
  import type { Visit } from "./visit.svelte";

  let { visit, company }: { visit: Visit; company: Company } = $props();

  const words = text.claim;
  const { table, claim } = $derived(company);
  const away = $derived(table.seats.flatMap(({ name, away }, seat) => (away ? { name: name!, seat } : [])));
</script>

{#if away.length}
  <Panel title={words.title}>
    {#if company.turned_down}
      <Notice kind="problem">{words.refused}</Notice>
    {:else if claim?.mine}
      <p role="status">{words.waiting(claim.waiting_for.map((seat) => visit.nameAt(seat)))}</p>
    {:else}
      <p class="muted">{words.about}</p>
      {#each away as { name, seat } (seat)}
        <Button onclick={() => visit.attempt({ type: "claim-seat", seat })}>
          <bdi>{words.iAm(name)}</bdi>
        </Button>
      {/each}
    {/if}
  </Panel>
{/if}
