<!-- @component For a visitor with no seat: the way to ask for that of someone who is away. -->
<script lang="ts">
  import type { Company } from "../engine/messages";
  import Button from "../ui/Button.svelte";
  import Notice from "../ui/Notice.svelte";
  import Panel from "../ui/Panel.svelte";
  import { t } from "../words/words.svelte";
  import type { Visit } from "./visit.svelte";

  let { visit, company }: { visit: Visit; company: Company } = $props();

  const { table } = $derived(company);
  const claim = $derived(company.knocks.find(({ mine }) => mine));
  const away = $derived(table.seats.flatMap(({ name, away }, seat) => (away ? { name: name!, seat } : [])));
</script>

{#if away.length}
  <Panel title={t("friends-claim-title")}>
    {#if company.turned_down}
      <Notice kind="problem">{t("friends-claim-refused")}</Notice>
    {:else if claim?.mine}
      <p role="status">
        {t("friends-claim-waiting", {
          names: claim.waiting_for,
          count: claim.waiting_for.length,
        })}
      </p>
    {:else}
      <p class="muted">{t("friends-claim-about")}</p>
      {#each away as { name, seat } (seat)}
        <Button onclick={() => visit.attempt({ type: "come-back", name })}>
          <bdi>{t("friends-claim-i-am", { name })}</bdi>
        </Button>
      {/each}
    {/if}
  </Panel>
{/if}
