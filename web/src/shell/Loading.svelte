<!-- @component A whole screen that waits for the engine. -->
<script lang="ts">
  import Card from "../cards/Card.svelte";
  import Progress from "./Progress.svelte";

  let { title }: { title: string } = $props();
</script>

<main class="felt">
  <div class="pack" aria-hidden="true">
    {#each [-1, 0, 1] as side (side)}
      <div style:--side={side}><Card card={null} /></div>
    {/each}
  </div>
  <h1>{title}</h1>
  <Progress />
</main>

<style>
  main {
    display: flex;
    flex-direction: column;
    align-items: center;
    justify-content: center;
    gap: 1.25rem;
    min-height: 100dvh;
    padding: 1.5rem;
  }
  .pack {
    display: grid;
  }
  .pack div {
    grid-area: 1 / 1;
    transform-origin: 50% 130%;
    rotate: calc(var(--side) * 16deg);
    animation: fan 0.9s ease-in-out infinite alternate;
  }
  @keyframes fan {
    from {
      rotate: 0deg;
    }
  }
</style>
