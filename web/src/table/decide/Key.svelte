<!-- @component One choice on a tray. A barred one can still be pressed, to learn why it is barred. -->
<script lang="ts">
  import type { HTMLButtonAttributes } from "svelte/elements";

  interface Props extends HTMLButtonAttributes {
    barred?: boolean;
    /** Leave it out for a key that acts at once. */
    chosen?: boolean;
    suggested?: boolean;
    /** The key that makes the call, or goes ahead with what is chosen. */
    main?: boolean;
    /** The key that says no, which must not be taken for a bid. */
    decline?: boolean;
  }

  let {
    barred = false,
    chosen,
    suggested = false,
    main = false,
    decline = false,
    children,
    ...rest
  }: Props = $props();
</script>

<button
  type="button"
  tabindex={barred ? -1 : 0}
  aria-disabled={barred}
  aria-pressed={chosen}
  {...rest}
  class={[{ suggested, main, decline }, rest.class]}
>
  {@render children?.()}
</button>

<style>
  button {
    position: relative;
    display: flex;
    align-items: center;
    justify-content: center;
    min-width: 0;
    min-height: 0;
    border-radius: 0.55em;
    outline-offset: 0;
    background: var(--sunken);
    box-shadow: inset 0 -2px var(--line);
    font-weight: 750;
    line-height: 1;
    white-space: nowrap;
  }
  button:focus-visible {
    z-index: 1;
  }
  button:active {
    scale: 0.96;
  }
  .decline {
    background: none;
    box-shadow: inset 0 0 0 1px var(--edge);
    font-weight: 600;
  }
  .main,
  [aria-pressed="true"] {
    --suit-S: var(--card-S);
    --suit-H: var(--card-H);
    --suit-C: var(--card-C);
    --suit-D: var(--card-D);
    --muted: var(--on-gold);

    background: #f6d176;
    box-shadow: inset 0 -2px #c99a2e;
    color: var(--on-gold);
  }
  [aria-pressed="true"] {
    box-shadow: inset 0 0 0 2px #7a5a0c;
  }
  .suggested {
    box-shadow: inset 0 0 0 0.2em var(--accent);
  }
  .main.suggested {
    --accent: #0f6148;
  }
  [aria-disabled="true"],
  :disabled {
    background: none;
    box-shadow: inset 0 0 0 1px var(--line);
    color: var(--ink);
    cursor: default;
  }
  .main:disabled {
    background: var(--sunken);
    box-shadow: none;
    color: color-mix(in srgb, var(--ink) 70%, transparent);
    font-weight: 600;
  }
  :is([aria-disabled="true"], :disabled:not(.main)) > :global(:not(.cross)) {
    opacity: 0.45;
  }
  @media (hover: hover) {
    [aria-disabled="false"]:enabled:hover {
      filter: brightness(0.95);
    }
  }
</style>
