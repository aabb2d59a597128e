<!-- @component A button, or with `href` a link that looks like one. It takes its size from the font. -->
<script lang="ts">
  import type { LucideIcon } from "@lucide/svelte";
  import type { HTMLButtonAttributes } from "svelte/elements";

  interface Props extends HTMLButtonAttributes {
    /** `gold` and `glass` are the primary and plain buttons for use on felt. */
    kind?: "primary" | "plain" | "quiet" | "danger" | "gold" | "glass";
    icon?: LucideIcon;
    href?: string;
    wide?: boolean;
  }

  let { kind = "plain", icon: Icon, href, wide = false, children, ...rest }: Props = $props();
</script>

<svelte:element
  this={href ? "a" : "button"}
  {href}
  type={href ? undefined : "button"}
  {...rest}
  class={["button", kind, { wide }, rest.class]}
>
  {#if Icon}<Icon size="1.2em" aria-hidden="true" />{/if}
  {@render children?.()}
</svelte:element>

<style>
  .button {
    display: inline-flex;
    align-items: center;
    justify-content: center;
    gap: 0.5em;
    min-height: 2.75em;
    padding: 0.4em 1.15em;
    border: 1px solid transparent;
    border-radius: 0.8em;
    font-weight: 650;
    line-height: 1.15;
    text-align: center;
    text-decoration: none;
    transition:
      scale 0.12s,
      filter 0.12s;
    user-select: none;
  }
  .button :global(svg) {
    flex: none;
  }
  .wide {
    width: 100%;
  }
  .primary {
    background: var(--accent);
    color: var(--on-accent);
  }
  .plain {
    border-color: var(--line);
    background: var(--sunken);
    color: var(--ink);
  }
  .quiet {
    padding-inline: 0.7em;
    color: var(--accent);
  }
  .danger {
    background: var(--bad-wash);
    color: var(--bad);
  }
  .gold {
    background: var(--gold);
    box-shadow:
      inset 0 1px #ffffff80,
      0 2px 8px #00000040;
    color: var(--on-gold);
  }
  .glass {
    border-color: #ffffff2e;
    background: #00000047;
    color: var(--on-felt);
  }
  .button:disabled {
    cursor: default;
    opacity: 0.45;
  }
  .button:active:not(:disabled) {
    scale: 0.97;
  }
  @media (hover: hover) {
    .button:hover:not(:disabled) {
      filter: brightness(1.06);
    }
  }
</style>
