<!-- @component A round button that shows only an icon, in the colour of the text around it. -->
<script lang="ts">
  import type { LucideIcon } from "@lucide/svelte";
  import type { HTMLButtonAttributes } from "svelte/elements";

  interface Props extends HTMLButtonAttributes {
    icon: LucideIcon;
    label: string;
    href?: string;
  }

  let { icon: Icon, label, href, ...rest }: Props = $props();
</script>

<svelte:element
  this={href ? "a" : "button"}
  {href}
  type={href ? undefined : "button"}
  aria-label={label}
  title={label}
  {...rest}
  class={["icon-button", rest.class]}
>
  <Icon size="1.375em" aria-hidden="true" />
</svelte:element>

<style>
  .icon-button {
    display: inline-grid;
    flex: none;
    place-items: center;
    width: 2.75em;
    height: 2.75em;
    border-radius: 50%;
    outline-offset: -3px;
    color: inherit;
    transition:
      background-color 0.15s,
      opacity 0.15s;
  }
  .icon-button:disabled {
    cursor: default;
    opacity: 0.35;
  }
  .icon-button:active:not(:disabled) {
    background: color-mix(in srgb, currentColor 20%, transparent);
  }
  @media (hover: hover) {
    .icon-button:hover:not(:disabled) {
      background: color-mix(in srgb, currentColor 12%, transparent);
    }
  }
</style>
