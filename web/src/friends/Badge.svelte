<!-- @component Over a portrait: away, a bot standing in, the turn timer, and what the player has just said. -->
<script lang="ts">
  import Bot from "@lucide/svelte/icons/bot";
  import WifiOff from "@lucide/svelte/icons/wifi-off";
  import type { Company } from "../engine/messages";
  import { t } from "../words/words.svelte";
  import Countdown from "./Countdown.svelte";
  import { EMOJI, isReaction } from "./remarks";
  import type { Visit } from "./visit.svelte";

  let { visit, company, seat }: { visit: Visit; company: Company; seat: number } = $props();

  const place = $derived(company.table.seats[seat]);
  const remark = $derived(visit.remarks.find((remark) => remark.seat === seat));

  /** Slide a bubble sideways, if it would hang over the edge of the window. */
  function keepInSight(bubble: HTMLElement) {
    const { left, right } = bubble.getBoundingClientRect();
    bubble.style.marginLeft = `${Math.max(4 - left, 0) + Math.min(innerWidth - 4 - right, 0)}px`;
  }
</script>

{#if place.away}
  {const Icon = $derived(place.stand_in ? Bot : WifiOff)}
  {const label = $derived(place.stand_in ? t("friends-table-standing-in") : t("friends-table-away"))}
  <span class="away" role="img" aria-label={label} title={label}>
    <Icon size="1.45em" aria-hidden="true" />
  </span>
{/if}
{#if visit.clock?.seats.includes(seat) && company.table.turn_seconds && visit.connection.open}
  <Countdown endsAt={visit.clock.endsAt} seconds={company.table.turn_seconds} />
{/if}
{#if remark && isReaction(remark.what) && !visit.talk.isSilenced(place.name)}
  {#key remark}<span class="said" aria-hidden="true" data-reaction {@attach keepInSight}>
      {EMOJI[remark.what]}
      {t("friends-table-reaction", { reaction: remark.what })}
    </span>{/key}
{/if}

<style>
  span {
    position: absolute;
  }
  .away {
    inset: 0;
    display: grid;
    place-items: center;
    border-radius: 50%;
    background: #27302ee6;
    color: #fff;
  }
  .said {
    bottom: 45%;
    left: 50%;
    z-index: 300;
    padding: 0.5em 0.75em;
    border-radius: 1em;
    background: #fff;
    box-shadow: var(--shadow-high);
    color: #191c24;
    font-size: max(16px, 0.9em);
    font-weight: 700;
    white-space: nowrap;
    translate: -50%;
    pointer-events: none;
    animation: rise 0.2s var(--ease);
  }
  @keyframes rise {
    from {
      opacity: 0;
      translate: -50% 0.6em;
    }
  }
</style>
