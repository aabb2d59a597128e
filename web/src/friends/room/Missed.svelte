<!-- @component Leads to results that the player has not seen: that of `latest`, and any whose shuffle failed its check. -->
<script lang="ts">
  import { on } from "svelte/events";
  import Notice from "../../ui/Notice.svelte";
  import { t } from "../../words/words.svelte";
  import { collected } from "../collect";
  import { tickets } from "../tickets";

  let { latest }: { latest?: string | null } = $props();

  let missed = $state.raw(tickets.missed());

  const look = () => (missed = tickets.missed());
  $effect(() => on(collected, "game", look));
</script>

{#each missed.filter(({ id, unfair }) => unfair || id === latest) as { id, unfair } (id)}
  <Notice kind={unfair ? "problem" : "info"} onclose={() => (tickets.amend(id, { missed: false }), look())}>
    {unfair ? t("friends-room-missed-unfair") : t("friends-room-missed")}
    <a href="#/friends/{id}">{t("friends-room-see-result")}</a>
  </Notice>
{/each}

<style>
  a {
    font-weight: 650;
  }
</style>
