<!-- @component Both sides' scores, in a partnership game. -->
<script lang="ts">
  import type { Scene } from "../engine/messages";
  import { table } from "../text/table";
  import { onBox, type Box } from "./geometry";
  import Counted from "./score/Counted.svelte";
  import { sidesOf } from "./sides";

  let { scene, box }: { scene: Scene; box: Box } = $props();

  const sides = $derived(
    sidesOf(scene.seats, scene.seat).map(({ name, seat }) => ({ name, score: scene.seats[seat].score })),
  );
</script>

<div style={onBox(box)}>
  <p role="img" aria-label={table.teamScore(sides)} data-part="score">
    {#each sides as { name, score }, place (name)}
      {#if place}<i>·</i>{/if}
      {name} <b><Counted value={score} /></b>
    {/each}
  </p>
</div>

<style>
  div {
    container-type: inline-size;
    display: flex;
    justify-content: center;
  }
  p {
    display: flex;
    align-items: center;
    gap: 0.3em;
    padding-inline: 0.7em;
    border-radius: 1em;
    background: var(--plate);
    box-shadow: inset 0 0 0 1px #f2c66159;
    font: 700 clamp(1em, 8.6cqw, 1.25em * var(--text)) / 1 var(--font-display);
    white-space: nowrap;
  }
  b {
    color: var(--gold);
  }
  i {
    font-style: normal;
  }
</style>
