<!-- @component The turn timer: the host chooses it, and the others are told of it. -->
<script lang="ts">
  import type { Company } from "../engine/messages";
  import { text } from "../text/friends";
  import Segmented from "../ui/Segmented.svelte";
  import type { Visit } from "./visit.svelte";

  let { visit, company }: { visit: Visit; company: Company } = $props();

  const words = text.timer;
  const options = [0, 15, 30, 60, 120].map((value) => ({
    value,
    label: value ? words.seconds(value) : words.off,
  }));
  const seconds = $derived(company.table.turn_seconds);
</script>

{#if company.hosting}
  <Segmented
    label={words.label}
    hint={words.hint}
    tight
    {options}
    bind:value={() => seconds ?? 0, (chosen) => visit.attempt({ type: "set-timer", seconds: chosen || null })}
  />
{:else if seconds}
  <p>{words.set(words.seconds(seconds))} {words.hint}</p>
{/if}
