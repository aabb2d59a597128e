<!-- @component Points from the middle of the table to the seat that the chosen cards will go to. -->
<script lang="ts">
  import { shownName } from "../players";
  import { t } from "../words/words.svelte";
  import { em, type Point, type Pose } from "./geometry";

  let { at, to, name }: { at: Pose; to: Point; name: string } = $props();

  const angle = $derived(Math.atan2(to.y - at.y, to.x - at.x));
</script>

<div
  class="arrow"
  role="img"
  aria-label={t("felt-trick-arrow", { name: shownName(name) })}
  style:left={em(at.x)}
  style:top={em(at.y)}
  style:width={em(at.width * 1.1)}
  style:rotate="{angle}rad"
  data-arrow
>
  <svg viewBox="0 0 100 64" aria-hidden="true"><path d="M6 22h50V6l38 26-38 26V42H6z" /></svg>
</div>

<style>
  .arrow {
    position: absolute;
    translate: -50% -50%;
    pointer-events: none;
  }
  svg {
    display: block;
    fill: var(--gold);
    stroke: var(--gold);
    stroke-linejoin: round;
    stroke-width: 8;
    filter: drop-shadow(0 0 0.3em #00000066);
    animation: nudge calc(0.9s * var(--pace)) ease-in-out calc(0.7s * var(--pace)) 2;
  }
  @keyframes nudge {
    50% {
      translate: 12% 0;
    }
  }
</style>
