<!-- @component A ring round a portrait that runs down with the turn, and counts its last seconds. -->
<script lang="ts">
  import { t } from "../words/words.svelte";
  import { timeLeft } from "./time-left.svelte";

  let { endsAt, seconds }: { endsAt: number; seconds: number } = $props();

  const HURRY_SECONDS = 10;

  const time = timeLeft(() => endsAt);
  const left = $derived(time.seconds!);
</script>

<!-- Until then, the time allowed for watching the moves before is still running. -->
{#if left <= seconds}
  <span
    class={{ hurry: left <= HURRY_SECONDS }}
    role="timer"
    aria-label={t("friends-timer-left", { seconds: Math.ceil(left) })}
  >
    <svg viewBox="0 0 40 40" aria-hidden="true">
      <circle class="track" cx="20" cy="20" r="18" />
      <circle cx="20" cy="20" r="18" pathLength={seconds} stroke-dasharray="{left} {seconds}" />
    </svg>
    {#if left <= HURRY_SECONDS}<b>{Math.ceil(left)}</b>{/if}
  </span>
{/if}

<style>
  span,
  svg {
    position: absolute;
    inset: 0;
  }
  span {
    inset: -0.25em;
    display: grid;
    place-items: center;
    border-radius: 50%;
  }
  svg {
    fill: none;
    stroke: var(--gold);
    stroke-width: 4;
    rotate: -90deg;
  }
  .track {
    stroke: var(--plate);
  }
  .hurry {
    background: var(--plate);
    color: #fff;
  }
  .hurry svg {
    stroke: #ff8f8a;
  }
  b {
    font-size: 1.25em;
  }
</style>
