<!-- @component The winners' portraits. For the player's own win it also lights the positioned box that it is in. -->
<script lang="ts">
  import type { SeatScene } from "../../engine/messages";
  import Avatar from "../Avatar.svelte";
  import Confetti from "./Confetti.svelte";
  import Laurel from "./Laurel.svelte";

  let { champions, mine }: { champions: SeatScene[]; mine: boolean } = $props();
</script>

<div class={["light", { mine }]}>
  {#if mine}<Confetti />{/if}
</div>
<div class={["wreath", { mine, many: champions.length > 3 }]}>
  {#if mine}<Laurel />{/if}
  {#each champions as { seat, name, bot } (seat)}
    <span><Avatar {name} bot={bot !== null} /></span>
  {/each}
  {#if mine}<Laurel mirrored />{/if}
</div>

<style>
  .light {
    position: absolute;
    inset: 0;
    z-index: -1;
    background: #00000038;
  }
  .light.mine {
    background:
      radial-gradient(closest-side at 50% 36%, #f2c66147, transparent 130%),
      radial-gradient(farthest-side at 50% 36%, transparent, var(--felt-shade) 115%),
      repeating-conic-gradient(from 5deg at 50% 36%, #ffffff17 0 10deg, transparent 0 20deg);
  }
  .wreath {
    display: flex;
    align-items: center;
  }
  .wreath.mine {
    animation: crown 0.7s var(--ease);
  }
  .many {
    font-size: 0.55em;
  }
  span {
    margin-inline: -0.2em;
    border-radius: 50%;
    box-shadow: 0 0 0 0.09em var(--on-felt);
  }
  .mine span {
    box-shadow: 0 0 0 0.11em var(--gold);
  }
  @keyframes crown {
    from {
      opacity: 0;
      scale: 0.5;
    }
  }
</style>
