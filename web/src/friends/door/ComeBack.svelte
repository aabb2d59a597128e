<!-- @component For an outsider: the way to ask for their own place back, having lost the browser that had it. -->
<script lang="ts">
  import type { Company } from "../../engine/messages";
  import Button from "../../ui/Button.svelte";
  import Fold from "../../ui/Fold.svelte";
  import Panel from "../../ui/Panel.svelte";
  import { t } from "../../words/words.svelte";
  import { peopleAt } from "../company";
  import type { Visit } from "../visit.svelte";

  let { visit, company }: { visit: Visit; company: Company } = $props();

  const everyone = $derived(peopleAt(company.table));
  const away = $derived(everyone.filter(({ away }) => away));
  const here = $derived(everyone.filter(({ away }) => !away));
</script>

{#snippet claims(people: typeof everyone)}
  {#each people as { name } (name)}
    <Button onclick={() => visit.attempt({ type: "come-back", name })}>
      <bdi>{t("friends-claim-i-am", { name })}</bdi>
    </Button>
  {/each}
{/snippet}

{#if everyone.length}
  <Panel title={away.length ? t("friends-claim-title") : undefined}>
    {#if away.length}
      <p class="muted">{t("friends-claim-about")}</p>
      {@render claims(away)}
    {/if}
    {#if here.length}
      <div>
        <Fold title={away.length ? t("friends-claim-someone-else") : t("friends-claim-title")}>
          <p class="muted">{t("friends-claim-seems-here")}</p>
          {@render claims(here)}
        </Fold>
      </div>
    {/if}
  </Panel>
{/if}

<style>
  div {
    margin-block: -0.7rem;
  }
</style>
