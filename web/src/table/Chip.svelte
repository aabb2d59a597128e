<!-- @component What a seat has bid and taken. -->
<script lang="ts">
  import Check from "@lucide/svelte/icons/check";
  import X from "@lucide/svelte/icons/x";
  import type { Scene, SeatScene } from "../engine/messages";

  import { table } from "../text/table";
  import Call from "./Call.svelte";

  let { scene, seat }: { scene: Scene; seat: SeatScene } = $props();

  const text = table.seat;
  const { game } = $derived(scene);
  const { bid, taken } = $derived(seat);
  const playing = $derived(scene.phase === "playing" || scene.phase === "over");
  const bidding = $derived(scene.phase === "bidding" || scene.phase === "raising");
</script>

{#key `${bidding && bid} ${seat.has_bid} ${taken}`}
  {#if seat.sitting_out}
    <span class="chip faint">{text.sitsOut}</span>
  {:else if game.type === "five-hundred"}
    {#if bidding && bid}
      <span
        class={[
          "chip",
          game.standing?.seat === seat.seat ? "paper high" : bid === "pass" ? "faint" : "paper",
        ]}
      >
        <Call action={bid} brief />
      </span>
    {:else if game.contract?.bidder === seat.seat}
      <span class="chip paper high">
        <Call action={game.contract.bid} brief />
        {#if game.contract.needs && playing}<b role="img" aria-label={text.tricks(taken)}>{taken}</b>{/if}
      </span>
    {:else if playing}
      <span class={["chip", taken ? "paper" : "faint"]}>{text.tricks(taken)}</span>
    {/if}
  {:else if bid === null}
    {#if seat.has_bid}<span class="chip faint">{text.ready}</span>{/if}
  {:else if bidding}
    <span class="chip paper">{text.bid(bid)}</span>
  {:else}
    <span
      role="img"
      aria-label={text.tallySpoken(taken, bid)}
      class={["chip paper", { exact: taken === +bid, over: taken > +bid }]}
    >
      {text.tally(taken, bid)}
      {#if taken === +bid}
        <Check size="0.95em" strokeWidth={4} aria-hidden="true" />
      {:else if taken > +bid}
        <X size="0.95em" strokeWidth={4} aria-hidden="true" />
      {/if}
    </span>
  {/if}
{/key}

<style>
  .chip {
    display: inline-flex;
    align-items: center;
    gap: 0.2em;
    height: 1.55em;
    padding: 0 0.5em;
    border-radius: 1em;
    box-shadow: 0 1px 3px #00000066;
    font-size: 0.875em;
    font-weight: 750;
    line-height: 1;
    white-space: nowrap;
    animation: pop calc(0.3s * var(--pace, 1)) var(--ease);
  }
  .faint {
    background: #2f4f44;
    color: #e4efe8;
    font-weight: 600;
  }
  .high {
    background: #f9dc8c;
  }
  .exact {
    background: #aeeec6;
    color: #0a4527;
  }
  .over {
    background: #ffc9c0;
    color: #7d130d;
  }
  b {
    margin-left: 0.15em;
    padding-left: 0.35em;
    border-left: 1px solid #00000047;
    font-weight: inherit;
  }
  @keyframes pop {
    from {
      scale: 1.5;
    }
  }
</style>
