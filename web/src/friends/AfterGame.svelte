<!-- @component The buttons under a friends' result: the check of the shuffle, a review and a rematch. -->
<script lang="ts">
  import ShieldAlert from "@lucide/svelte/icons/shield-alert";
  import ShieldCheck from "@lucide/svelte/icons/shield-check";
  import Coaching from "../coach/AfterGame.svelte";
  import type { Company } from "../engine/messages";
  import { router } from "../router.svelte";
  import { text } from "../text/friends";
  import Button from "../ui/Button.svelte";
  import Dialog from "../ui/Dialog.svelte";
  import Notice from "../ui/Notice.svelte";
  import { tickets } from "./tickets";
  import type { Visit } from "./visit.svelte";

  let { visit, company }: { visit: Visit; company: Company } = $props();

  const words = text.fairness;
  let explaining = $state(false);

  async function rematch() {
    if (!(await visit.attempt({ type: "rematch" }))) return;
    const id = company.table.rematch!;
    tickets.adopt(id, tickets.amend(visit.id).token);
    router.go(`/friends/${id}`, { replace: true });
  }
</script>

{#if visit.ending}
  {const { reveal, verdict, gameId } = $derived(visit.ending)}
  {const unfair = $derived(verdict.kind === "unfair")}
  <div>
    <Button
      kind={unfair ? "danger" : "quiet"}
      icon={unfair ? ShieldAlert : ShieldCheck}
      data-fairness={verdict.kind}
      onclick={() => (explaining = true)}
    >
      {words.short[verdict.kind]}
    </Button>
    {#if visit.problem}<Notice kind="problem">{visit.problem}</Notice>{/if}
  </div>
  {#if visit.filed}
    <Coaching id={gameId} />
  {:else}
    <Button onclick={() => visit.download()}>{text.end.download}</Button>
  {/if}
  <Button kind="primary" onclick={rematch}>
    {company.table.rematch ? text.end.joinRematch : text.end.rematch}
  </Button>

  {#if explaining}
    <Dialog title={words.title} onclose={() => (explaining = false)}>
      <p>{words.long[verdict.kind]} {verdict.kind === "unfair" ? words.faults[verdict.fault] : ""}</p>
      <dl>
        <dt>{words.commitment}</dt>
        <dd>{tickets.read(visit.id)?.commitment}</dd>
        <dt>{words.secret}</dt>
        <dd>{reveal.secret}</dd>
        <dt>{words.cuts}</dt>
        {#each reveal.cuts as cut, seat (seat)}
          {#if cut}<dd><bdi>{visit.nameAt(seat)}</bdi>: {cut}</dd>{/if}
        {/each}
      </dl>
    </Dialog>
  {/if}
{/if}

<style>
  div {
    display: grid;
    order: -1;
    width: 100%;
    margin-top: -0.75rem;
  }
  dl,
  dd {
    margin: 0;
  }
  dt {
    margin-top: 0.6rem;
    font-weight: 650;
  }
  dd {
    color: var(--muted);
    font:
      1rem/1.5 ui-monospace,
      monospace;
    overflow-wrap: anywhere;
  }
</style>
