<!-- @component How much of the engine has arrived, or why it cannot start. For use on felt. -->
<script lang="ts">
  import { engine } from "../engine/engine.svelte";
  import { t } from "../words/words.svelte";
  import CannotStart from "./CannotStart.svelte";

  const { rules, bots } = $derived(engine.loading);
  const fraction = $derived(rules ?? bots ?? engine.delay?.fraction ?? 1);
  const label = $derived.by(() => {
    if (engine.stalled || engine.delay?.stalled) return t("loading-stalled");
    if (bots !== null) return t("loading-bots");
    if (engine.delay) return t("loading-coach");
    return fraction < 1 ? t("loading-rules") : t("loading-starting");
  });
</script>

{#if engine.failure}
  <CannotStart failure={engine.failure} />
{:else}
  <label>
    <span role="status">{label}</span>
    <progress value={fraction}></progress>
  </label>
{/if}

<style>
  label {
    display: grid;
    gap: 0.5em;
    width: min(18em, 100%);
    text-align: center;
  }
  progress {
    width: 100%;
    height: 0.4em;
    overflow: hidden;
    border: 0;
    border-radius: 1em;
    appearance: none;
    background: #00000059;
  }
  progress::-webkit-progress-bar {
    background: none;
  }
  progress::-webkit-progress-value {
    background: var(--gold);
    transition: width 0.2s;
  }
  progress::-moz-progress-bar {
    background: var(--gold);
  }
</style>
