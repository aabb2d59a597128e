<!-- @component For an outsider who has knocked: whom they wait for. -->
<script lang="ts">
  import type { Knocking } from "../../engine/messages";
  import Button from "../../ui/Button.svelte";
  import Panel from "../../ui/Panel.svelte";
  import { t } from "../../words/words.svelte";
  import type { Visit } from "../visit.svelte";

  let { visit, knock }: { visit: Visit; knock: Knocking } = $props();

  const { name, back, seat, waiting_for } = $derived(knock);
  const names = $derived(waiting_for.filter((other) => other !== name));
  const seemsHere = $derived(waiting_for.includes(name));
</script>

<Panel title={t("friends-door-knocked")}>
  <div role="status">
    {#if names.length}
      <p>
        {back || seat !== null
          ? t("friends-door-waiting-all", { names })
          : t("friends-door-waiting-any", { names })}
      </p>
    {:else if !seemsHere}
      <p>{back ? t("friends-claim-nobody") : t("friends-door-nobody")}</p>
    {/if}
    {#if seemsHere}<p class="muted">{t("friends-claim-old-browser", { name })}</p>{/if}
  </div>
  <Button onclick={() => visit.attempt({ type: "withdraw" })}>{t("friends-door-withdraw")}</Button>
</Panel>

<style>
  div {
    display: grid;
    gap: 0.6rem;
  }
</style>
