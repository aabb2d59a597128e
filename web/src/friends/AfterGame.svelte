<!-- @component The buttons under a friends' result: a review and the next game. -->
<script lang="ts">
  import Coaching from "../coach/AfterGame.svelte";
  import type { Company } from "../engine/messages";
  import { router } from "../router.svelte";
  import Button from "../ui/Button.svelte";
  import { t } from "../words/words.svelte";
  import { tickets } from "./tickets";
  import type { Visit } from "./visit.svelte";

  let { visit, company }: { visit: Visit; company: Company } = $props();

  async function goOn() {
    const id = company.table.rematch;
    if (!id) return visit.attempt({ type: "next-game" });
    tickets.adopt(id, tickets.amend(visit.id).token);
    router.go(`/friends/${id}`, { replace: true });
  }
</script>

{#if visit.ending}
  {#if visit.filed}
    <Coaching id={visit.ending.gameId} kind="quiet" />
  {:else}
    <Button kind="quiet" onclick={() => visit.download()}>{t("friends-end-download")}</Button>
  {/if}
{/if}
<Button kind="primary" onclick={goOn}>{t("friends-end-next-game")}</Button>
