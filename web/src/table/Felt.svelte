<!-- @component The table itself: a wooden rail round green baize. -->
<script lang="ts">
  import { em, onBox, type Box, type Point } from "./geometry";

  /** `bare` shows the emblem in the middle, which would clutter a trick. */
  let { box, middle, bare }: { box: Box; middle: Point; bare: boolean } = $props();

  const radius = $derived(Math.min(box.width, box.height) * (box.y < 0 ? 0.3 : 0.48));
</script>

<div class="rail" style="{onBox(box)};border-radius:{em(radius)}"></div>
<svg
  viewBox="-32 -44 64 88"
  aria-hidden="true"
  style:opacity={bare ? 1 : 0}
  style={onBox({ x: middle.x - 32, y: middle.y - 44, width: 64, height: 88 })}
>
  <path d="M0-42 31 0 0 42-31 0Z" fill="none" stroke="currentColor" stroke-width="1.5" />
  <path d="M0-21Q3.5-3.5 16 0 3.5 3.5 0 21-3.5 3.5-16 0-3.5-3.5 0-21Z" fill="currentColor" />
</svg>

<style>
  svg {
    color: #00000017;
    transition: opacity calc(0.4s * var(--pace));
  }
  .rail {
    background: linear-gradient(#8a5a33, #5c371d 30%, #4a2b16);
    box-shadow:
      inset 0 1px 1px #ffdcaa80,
      0 0 0 1px #00000066,
      0 0.8em 2.5em #00000080;
  }
  .rail::before,
  .rail::after {
    content: "";
    position: absolute;
    border-radius: inherit;
  }
  .rail::before {
    inset: 0.6em;
    background:
      url("nap.svg"),
      radial-gradient(closest-side at 50% 45%, var(--felt-lit), var(--felt) 75%, var(--felt-shade) 135%);
    box-shadow:
      0 0 0 1px #1e1007,
      inset 0 0.2em 1em #00000073;
  }
  .rail::after {
    inset: 1.9em;
    border: 1px solid #f2c66126;
  }
</style>
