<!-- @component A short fall of suits, for a win. It fills the positioned box that it is in. -->
<script lang="ts">
  import { SHAPES } from "../../cards/pips";

  const INKS = ["#f2c661", "#fbf7ea", "#ff8f8a"];
  const shapes = Object.values(SHAPES);
</script>

<div aria-hidden="true">
  {#each { length: 28 }, piece (piece)}
    <svg
      viewBox="-52 -52 104 104"
      fill={INKS[piece % INKS.length]}
      style:left="{(piece * 61.8) % 100}%"
      style:animation-delay="{(piece * 0.377) % 2.2}s"
    >
      <path d={shapes[piece % shapes.length]} />
    </svg>
  {/each}
</div>

<style>
  div {
    position: absolute;
    inset: 0;
    overflow: hidden;
  }
  svg {
    position: absolute;
    top: -1rem;
    width: 0.9rem;
    animation: fall 3s ease-in;
  }
  @keyframes fall {
    to {
      rotate: 300deg;
      translate: 1rem 22rem;
    }
  }
</style>
