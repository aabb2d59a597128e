<!-- @component What the computer players say for their odd calls. -->
<script lang="ts">
  import type { Excuse, Scene } from "../../engine/messages";
  import { say } from "../../words/words.svelte";
  import Avatar from "../Avatar.svelte";

  let { scene, excuses }: { scene: Scene; excuses: Excuse[] } = $props();
</script>

{#each excuses as { seat, text } (seat)}
  {const { name } = $derived(scene.seats[seat])}
  <div data-excuse>
    <span><Avatar {name} bot /></span>
    <p><bdi>{name}</bdi> <q>{say(text)}</q></p>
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
    font-size: 0.68em;
  }
  p {
    min-width: 0;
    padding: 0.35em 0.7em;
    border-radius: 0.2rem 0.9rem 0.9rem;
    background: var(--sunken);
    font-size: 16px;
    line-height: 1.25;
    overflow-wrap: anywhere;
  }
  bdi {
    font-weight: 700;
  }
</style>
