<!-- @component The night sky over a rare deal's summary. It fills the positioned box that it is in. -->
<script lang="ts">
  import type { Feat } from "../../engine/messages";

  let { feat }: { feat: Feat } = $props();

  const CRATERS = [
    [-14, -16, 9],
    [17, 2, 7],
    [-6, 20, 6],
    [-26, 6, 3.5],
    [12, -24, 3],
  ];
</script>

<div class="sky" aria-hidden="true" data-feat={feat}>
  {#each { length: 26 }, star (star)}
    <i
      style:left="{(star * 61.8) % 100}%"
      style:top="{(star * star * 7.3) % 48}%"
      style:scale={0.6 + (star % 3) / 3}
    ></i>
  {/each}
</div>
<svg viewBox="-50 -50 100 100" aria-hidden="true">
  {#if feat === "moon"}
    <circle r="44" fill="#fbf1cf" />
    {#each CRATERS as [cx, cy, r] (r)}<circle {cx} {cy} {r} fill="#e6d6a3" />{/each}
  {:else}
    <path d="M0-47 13-15 47-13 21 9 29 43 0 25-29 43-21 9-47-13-13-15Z" fill="var(--gold)" />
  {/if}
</svg>

<style>
  .sky {
    position: absolute;
    inset: 0;
    z-index: -1;
    background: linear-gradient(#0c1533, #22346b);
  }
  i {
    position: absolute;
    width: 2px;
    height: 2px;
    border-radius: 50%;
    background: #ffffffb3;
  }
  svg {
    width: 2.75em;
    filter: drop-shadow(0 0 0.6em #fbf1cf99);
    animation: rise 1.1s var(--ease);
  }
  @keyframes rise {
    from {
      opacity: 0;
      translate: 0 1.2em;
    }
  }
</style>
