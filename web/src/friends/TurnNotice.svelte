<!-- @component The player's own countdown, over any dialog that hides the one on their portrait. -->
<script lang="ts">
  import Timer from "@lucide/svelte/icons/timer";
  import { t } from "../words/words.svelte";

  /** `left` includes the time allowed for reading, before a turn's `seconds` begin. */
  let { left, seconds }: { left: number; seconds: number } = $props();

  let dialog = $state<Element>();

  // Nothing announces that a dialog has opened, so look at every tick.
  $effect(() => {
    void left;
    dialog = [...document.querySelectorAll("dialog[open]")].at(-1);
  });
</script>

<!-- Only a popover can lie over a modal dialog, and only if it is shown after it. -->
{#key dialog}
  {#if dialog}
    <p popover="manual" data-turn-notice {@attach (notice) => notice.showPopover()}>
      <Timer size="1.2em" aria-hidden="true" />
      {left > seconds
        ? t("friends-timer-starts-in", { seconds: Math.ceil(left - seconds) })
        : t("friends-timer-running", { seconds: Math.ceil(left) })}
    </p>
  {/if}
{/key}

<style>
  p {
    inset: max(0.4rem, env(safe-area-inset-top)) 0 auto;
    display: flex;
    align-items: center;
    gap: 0.4em;
    margin-inline: auto;
    padding: 0.4em 0.9em;
    border: 0;
    border-radius: 2em;
    background: var(--gold);
    box-shadow: var(--shadow-high);
    color: var(--on-gold);
    font-variant-numeric: tabular-nums;
    font-weight: 650;
    pointer-events: none;
  }
</style>
