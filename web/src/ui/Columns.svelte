<!--
@component
Two stacks of panels in a `wide` Screen: side by side where there is room, else the first above the second.
A stack that fits in the window stays in sight while the other scrolls.
-->
<script lang="ts">
  import type { Snippet } from "svelte";
  import { innerHeight } from "svelte/reactivity/window";

  interface Props {
    first: Snippet;
    second: Snippet;
    /** Which of the two is the narrower. Without it they are alike. */
    side?: "first" | "second";
  }

  let { first, second, side }: Props = $props();

  /** A screen's two bars take at most so many pixels. */
  const BARS = 190;
  const heights = $state([0, 0]);
</script>

<div class={["columns", side]}>
  {#each [first, second] as stack, at (at)}
    <div class={{ stays: heights[at] + BARS < innerHeight.current! }} bind:offsetHeight={heights[at]}>
      {@render stack()}
    </div>
  {/each}
</div>

<style>
  div {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    align-items: start;
    gap: 1.25rem;
  }
  .columns > :not(:has(:global(*))) {
    display: none;
  }
  /* From this width, each stack has at least the room that it has on the narrowest phone. */
  @media (min-width: 44rem) {
    .columns {
      display: flex;
    }
    .columns > div {
      flex: 1 1 0;
      min-width: 0;
    }
    .first > div:first-child,
    .second > div:last-child {
      flex: 0 0 var(--side);
    }
    .stays {
      position: sticky;
      top: calc(var(--bar) + 1.25rem);
    }
  }
</style>
