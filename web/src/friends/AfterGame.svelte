<!-- @component The buttons under a friends' result: a review and the next game. -->
<script lang="ts">
  import Coaching from "../coach/AfterGame.svelte";
  import type { Company } from "../engine/messages";
  import { router } from "../router.svelte";
  import Button from "../ui/Button.svelte";
  import { t } from "../words/words.svelte";
  import Knocks from "./door/Knocks.svelte";
  import { download } from "./filing";
  import { tickets } from "./tickets";
  import type { Visit } from "./visit.svelte";

  let { visit, company }: { visit: Visit; company: Company } = $props();

  const { ending } = $derived(visit);

  function goOn() {
    // This table only keeps a finished game, and its players are at another.
    const elsewhere = company.table.rematch;
    if (!elsewhere) return visit.goOn();
    tickets.adopt(elsewhere, tickets.amend(visit.id).token);
    router.go(`/friends/${elsewhere}`, { replace: true });
  }
</script>

{#if ending && visit.filed}
  <Coaching id={ending.reveal.id} kind="quiet" />
{:else if ending}
  <Button kind="quiet" onclick={() => download(ending)}>{t("friends-end-download")}</Button>
{/if}
<div><Knocks {visit} company={visit.company!} inline /></div>
<Button kind="primary" onclick={goOn}>
  {visit.finished || company.table.rematch ? t("friends-end-join-next") : t("friends-end-next-game")}
</Button>

<style>
  div {
    width: 100%;
  }
  div:not(:has(:global(*))) {
    display: none;
  }
</style>
