<!-- @component What a seat has undertaken or run up. It pops up afresh whenever it changes. -->
<script lang="ts">
  import Check from "@lucide/svelte/icons/check";
  import X from "@lucide/svelte/icons/x";
  import type { Chip } from "../engine/messages";
  import { say } from "../words/words.svelte";
  import Marked from "./Marked.svelte";

  let { chip }: { chip: Chip } = $props();

  const { text, spoken, tone } = $derived(chip);
</script>

{#key say(text)}
  <span class={["chip", tone, tone === "faint" || tone === "plain" ? "night" : "paper"]}>
    <Marked {text} {spoken} />
    {#if tone === "good"}
      <Check size="0.95em" strokeWidth={4} aria-hidden="true" />
    {:else if tone === "bad"}
      <X size="0.95em" strokeWidth={4} aria-hidden="true" />
    {/if}
  </span>
{/key}

<style>
  .chip {
    display: inline-flex;
    align-items: center;
    gap: 0.1em;
    height: 1.3em;
    border-radius: 0.4em;
    font-weight: 700;
    line-height: 1;
    white-space: nowrap;
    animation: pop calc(0.3s * var(--pace, 1)) var(--ease);
  }
  .paper {
    padding-inline: 0.25em;
  }
  .faint {
    color: var(--on-felt-muted);
    font-weight: 500;
  }
  .high {
    background: #f9dc8c;
  }
  .good {
    background: #aeeec6;
    color: #0a4527;
  }
  .bad {
    background: #ffc9c0;
    color: #7d130d;
  }
  @keyframes pop {
    from {
      scale: 1.5;
    }
  }
</style>
