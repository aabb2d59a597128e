<!-- @component One branch of a winner's wreath, 3.4em high. It curves round whatever is to its right. -->
<script lang="ts">
  let { mirrored = false }: { mirrored?: boolean } = $props();

  const LEAF = "M0 0C-5-4-4.5-11 0-16C4.5-11 5-4 0 0";
  /** In degrees round the wreath, from the foot of the branch. */
  const JOINTS = [-44, -28, -12, 4, 20];
</script>

<svg viewBox="-68 -50 44 100" class={{ mirrored }} aria-hidden="true">
  <path class="stem" d="M-28 43.9A52 52 0 0 1-44.6-26.8" />
  {#each JOINTS as joint (joint)}
    {#each [-38, 32] as lean (lean)}
      <path d={LEAF} transform="rotate({joint}) translate(-52) rotate({lean})" />
    {/each}
  {/each}
  <path d={LEAF} transform="rotate(30) translate(-52) rotate(6)" />
</svg>

<style>
  svg {
    flex: none;
    height: 3.4em;
    fill: var(--gold);
  }
  .stem {
    fill: none;
    stroke: var(--gold);
    stroke-linecap: round;
    stroke-width: 1.6;
  }
  .mirrored {
    scale: -1 1;
  }
</style>
