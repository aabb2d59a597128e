<!-- @component Leads to each game that was filed in the player's absence, and whose shuffle failed its check. -->
<script lang="ts">
  import { on } from "svelte/events";
  import Notice from "../../ui/Notice.svelte";
  import { t } from "../../words/words.svelte";
  import { doubts } from "../collect";
  import { tickets } from "../tickets";

  let doubted = $state.raw(tickets.doubted());

  const look = () => (doubted = tickets.doubted());
  $effect(() => on(doubts, "doubt", look));
</script>

{#each doubted as { id } (id)}
  <Notice kind="problem" onclose={() => (tickets.amend(id, { doubted: undefined }), look())}>
    {t("friends-room-doubted")}
    <a href="#/friends/{id}">{t("friends-room-see-result")}</a>
  </Notice>
{/each}
