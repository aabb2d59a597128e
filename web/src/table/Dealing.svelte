<!-- @component Cards skimming from the middle to the other players, once, as a deal begins. -->
<script lang="ts">
  import Card from "../cards/Card.svelte";
  import { cardFont, toPose, type Pose } from "./geometry";

  let { from, to, cards }: { from: Pose; to: Pose[]; cards: number } = $props();

  // A dozen cards in the air look like a whole deal.
  const flights = $derived(to.length * Math.min(cards, Math.ceil(12 / to.length)));
</script>

{#each { length: flights }, flight (flight)}
  <div
    class="flight"
    style:--from={toPose(from)}
    style:transform={toPose(to[flight % to.length], from.width)}
    style:--after="{(0.5 * flight) / Math.max(flights, 6)}s"
    style:z-index={29 - flight}
  >
    <div style:font-size={cardFont(from.width)}><Card card={null} silent /></div>
  </div>
{/each}

<style>
  .flight {
    position: absolute;
    top: 0;
    left: 0;
    opacity: 0;
    pointer-events: none;
    animation: deal calc(0.38s * var(--pace)) ease-out calc(var(--after) * var(--pace)) backwards;
  }
  @keyframes deal {
    from {
      opacity: 1;
      transform: var(--from);
    }
    80% {
      opacity: 1;
    }
  }
</style>
