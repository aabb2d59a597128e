<!-- @component The turn timer: the host chooses it, and the others are told of it. -->
<script lang="ts">
  import type { Company } from "../engine/messages";
  import Segmented from "../ui/Segmented.svelte";
  import { t } from "../words/words.svelte";
  import { turnLength } from "./changes";
  import type { Visit } from "./visit.svelte";

  let { visit, company }: { visit: Visit; company: Company } = $props();

  const options = $derived(
    [0, 15, 30, 60, 120].map((value) => ({
      value,
      label: value ? turnLength(value) : t("friends-timer-off"),
    })),
  );
  const seconds = $derived(company.table.turn_seconds);
</script>

{#if company.hosting}
  <Segmented
    label={t("friends-timer-label")}
    hint={t("friends-timer-hint")}
    tight
    {options}
    bind:value={
      () => seconds ?? 0,
      (chosen) => visit.attempt({ type: "set-timer", seconds: chosen || null, slow: false })
    }
  />
{:else if seconds}
  <p>{t("friends-timer-set", { time: turnLength(seconds) })} {t("friends-timer-hint")}</p>
{/if}
