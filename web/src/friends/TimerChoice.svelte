<!-- @component The pace: no timer, a timer, or slow. The host chooses it, and the others are told of it. -->
<script lang="ts">
  import type { Company } from "../engine/messages";
  import Segmented from "../ui/Segmented.svelte";
  import { t } from "../words/words.svelte";
  import { turnLength } from "./changes";
  import NotifySwitch from "./slow/NotifySwitch.svelte";
  import type { Visit } from "./visit.svelte";

  let { visit, company }: { visit: Visit; company: Company } = $props();

  type Pace = number | "none" | "slow";

  const { turn_seconds: seconds, slow, open, status } = $derived(company.table);
  const timers = $derived([15, 30, 60, 120].map((value) => ({ value, label: turnLength(value) })));
  // Strangers always have a timer.
  const options: { value: Pace; label: string }[] = $derived(
    open
      ? timers
      : [
          { value: "none", label: t("friends-timer-off") },
          ...timers,
          { value: "slow", label: t("friends-slow") },
        ],
  );
  const hint = $derived(
    slow ? t("friends-slow-hint") : seconds ? t("friends-timer-hint") : t("friends-timer-off-hint"),
  );
  // Whoever looks in on a slow game is its deputy, and must not hurry those who are away.
  const mayChoose = $derived(company.hosting && (company.deputy === null || !slow || status === "lobby"));

  const choose = (pace: Pace) =>
    visit.attempt({
      type: "set-timer",
      seconds: typeof pace === "number" ? pace : null,
      slow: pace === "slow",
    });
</script>

{#if mayChoose}
  <Segmented
    label={t("friends-timer-label")}
    {hint}
    tight
    {options}
    bind:value={() => (slow ? "slow" : (seconds ?? "none")), choose}
  />
{:else if slow}
  <p>{t("friends-slow-set")} {hint}</p>
{:else if seconds}
  <p>{t("friends-timer-set", { time: turnLength(seconds) })} {hint}</p>
{/if}
<NotifySwitch notifying={visit.notifying} />
