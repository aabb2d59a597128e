<!-- @component What the computer players say for their odd calls. -->
<script lang="ts">
  import type { Excuse, Scene } from "../../engine/messages";
  import Avatar from "../Avatar.svelte";

  let { scene, excuses }: { scene: Scene; excuses: Excuse[] } = $props();
</script>

{#each excuses as { seat, text } (seat)}
  {const { name } = $derived(scene.seats[seat])}
  <div data-excuse>
    <span><Avatar {name} bot /></span>
    <p><bdi>{name}</bdi> <q>{text}</q></p>
  </div>
{/each}

<style>
  div {
    display: flex;
    align-items: center;
    gap: 0.6rem;
  }
  span {
    flex: none;
    font-size: 0.75rem;
  }
  p {
    padding: 0.45rem 0.75rem;
    border-radius: 0.2rem 0.9rem 0.9rem;
    background: var(--gold-wash);
    line-height: 1.3;
  }
  bdi {
    font-weight: 700;
  }
</style>
