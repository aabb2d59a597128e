<!-- @component The foot of the lobby: the host's Deal, or whom the others wait for, and an open table's countdown. -->
<script lang="ts">
  import type { Company } from "../../engine/messages";
  import Button from "../../ui/Button.svelte";
  import Confirm from "../../ui/Confirm.svelte";
  import { t } from "../../words/words.svelte";
  import { peopleAt } from "../company";
  import { timeLeft } from "../time-left.svelte";
  import type { Visit } from "../visit.svelte";

  let { visit, company }: { visit: Visit; company: Company } = $props();

  const { table, hosting, deputy } = $derived(company);
  const dealer = $derived(
    (deputy === null ? peopleAt(table).find(({ host }) => host) : table.seats[deputy])?.name,
  );
  const bots = $derived(table.seats.filter(({ name }) => name === null).length);
  const missing = $derived(table.seats.flatMap(({ name, away }) => (away ? name! : [])));
  const left = timeLeft(() => visit.dealsAt);
  let asking = $state(false);

  function deal() {
    asking = false;
    void visit.attempt({ type: "deal" });
  }
</script>

<div>
  {#if left.seconds !== undefined}
    <p class="muted" role="timer">{t("friends-open-deals-in", { seconds: Math.ceil(left.seconds) })}</p>
  {:else if !hosting}
    <p class="muted" role="status">
      {dealer ? t("friends-lobby-waiting-for", { name: dealer }) : t("friends-lobby-waiting-for-host")}
    </p>
  {/if}
  {#if hosting}
    <!-- A slow game is meant to be dealt while people are away. -->
    <Button
      kind="primary"
      disabled={bots === table.seats.length}
      onclick={() => (missing.length && !table.slow ? (asking = true) : deal())}
    >
      {bots ? t("friends-lobby-deal-with", { bots }) : t("friends-lobby-deal")}
    </Button>
  {/if}
  {#if asking}
    <Confirm
      title={t("friends-lobby-deal-anyway")}
      confirm={t("friends-lobby-deal")}
      onconfirm={deal}
      oncancel={() => (asking = false)}
    >
      {#if missing.length}<p>{t("friends-lobby-missing", { names: missing, count: missing.length })}</p>{/if}
    </Confirm>
  {/if}
</div>

<style>
  div {
    display: grid;
    gap: 0.4rem;
  }
  div > p {
    text-align: center;
  }
  div > p:only-child {
    padding: 0.4rem 0;
  }
</style>
