<!--
@component
A notice that floats over the screen, clear of its bar. Several stand in a column, and none hides another.
A `passing` one calls `onclose` by itself, once there has been time to read it.
-->
<script lang="ts" module>
  const NOTICING_MS = 4000;
  const MS_A_LETTER = 60;

  const column = document.body.appendChild(document.createElement("div"));
  column.className = "toasts";

  /** Has the toasts stand in this element, in room of their own, where they would otherwise cover something. */
  export function holdToasts(holder: HTMLElement) {
    holder.append(column);
    return () => void (column.parentElement === holder && document.body.append(column));
  }

  function float(toast: HTMLElement) {
    column.append(toast);
    return () => toast.remove();
  }
</script>

<script lang="ts">
  import type { ComponentProps } from "svelte";
  import Notice from "./Notice.svelte";

  let { passing = false, ...notice }: ComponentProps<typeof Notice> & { passing?: boolean } = $props();

  function pass(toast: HTMLElement) {
    const timer = setTimeout(() => notice.onclose?.(), NOTICING_MS + MS_A_LETTER * toast.textContent.length);
    return () => clearTimeout(timer);
  }
</script>

<!-- Svelte keeps its place by the outer element, so that one stays where it is. -->
<div hidden>
  <div class="toast" {@attach float} {@attach passing && pass}><Notice {...notice} /></div>
</div>

<style>
  :global(.toasts) {
    position: fixed;
    inset: calc(env(safe-area-inset-top) + var(--under, 4.3rem)) 0.4rem auto;
    z-index: 1000;
    display: grid;
    grid-template-columns: minmax(0, 30rem);
    justify-content: center;
    gap: 0.3rem;
    line-height: 1.2;
    pointer-events: none;
  }
  /* A table's head grows with the window: see table/layout.ts. Below the portraits are the bids. */
  :global(body:has(.stage)) {
    --under: max(47px, min(12.8vw, 6.5vh));
  }
  /* A wide table has its bids right under the bar, and room between the trumps and the score. */
  @media (min-aspect-ratio: 23 / 20) {
    :global(.toasts) {
      inset: max(0.3rem, env(safe-area-inset-top)) calc(env(safe-area-inset-right) + 13rem) auto 30%;
      justify-content: end;
    }
  }
  /* A desktop's table has its score sheet at the right, where a notice hides least. */
  @media (min-width: 1000px) and (min-height: 600px) and (orientation: landscape) {
    :global(.toasts) {
      inset: max(0.5rem, env(safe-area-inset-top)) 8px auto auto;
      width: 320px;
    }
  }
  :global(div > .toasts) {
    position: static;
    justify-content: center;
    padding-inline: 0.4rem;
  }
  :global(div > .toasts) .toast:first-child {
    margin-top: 0.3rem;
  }
  .toast {
    display: grid;
    min-height: 3rem;
    border-radius: var(--radius);
    box-shadow: var(--shadow-high);
    pointer-events: auto;
  }
</style>
