<!-- @component Asks before the player leaves the table for good, or as its host sends someone away. -->
<script lang="ts">
  import type { Company } from "../../engine/messages";
  import Confirm from "../../ui/Confirm.svelte";
  import { t } from "../../words/words.svelte";
  import type { Visit } from "../visit.svelte";

  let {
    visit,
    company,
    name,
    onclose,
  }: { visit: Visit; company: Company; name: string; onclose: () => void } = $props();

  const { status, seats } = $derived(company.table);
  const me = $derived(name === company.name);
  const playing = $derived(status !== "lobby" && seats.some((place) => place.name === name));
</script>

<Confirm
  title={me ? t("friends-players-leave-title") : t("friends-players-remove-title", { name })}
  confirm={me ? t("friends-players-leave") : t("friends-players-remove-button")}
  danger
  onconfirm={() => (visit.attempt({ type: "remove", name }), onclose())}
  oncancel={onclose}
>
  <p>{t("friends-players-leave-what", { playing })}</p>
  {#if me && playing && status === "playing"}<p>{t("friends-players-leave-unkept")}</p>{/if}
</Confirm>
