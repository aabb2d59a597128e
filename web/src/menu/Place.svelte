<!--
@component
A large way to another screen, on a page or on felt. It suits itself to its width: a narrow one has only its icon
over its title.
-->
<script lang="ts">
  import type { LucideIcon } from "@lucide/svelte";
  import ChevronRight from "@lucide/svelte/icons/chevron-right";

  interface Props {
    icon: LucideIcon;
    title: string;
    about: string;
    href?: string;
    onclick?: () => void;
    /** Something there is waiting for the player, and `about` says what. */
    dot?: boolean;
  }

  let { icon: Icon, title, about, href, onclick, dot = false }: Props = $props();
</script>

<div class="place">
  <svelte:element this={href ? "a" : "button"} class="way" {...{ href, onclick }}>
    <span class={["icon", { dot }]}><Icon size="1.5em" strokeWidth={1.9} aria-hidden="true" /></span>
    <span class="words">
      <b>{title}</b>
      <span class="about">{about}</span>
    </span>
    <ChevronRight class="onward" size="1.25em" aria-hidden="true" />
  </svelte:element>
</div>

<style>
  .place {
    display: grid;
    container-type: inline-size;
  }
  :global(.felt) .place {
    --surface: #ffffff14;
    --line: transparent;
    --ink: var(--on-felt);
    --muted: var(--on-felt-muted);
    --accent: var(--gold);
    --accent-wash: #ffffff14;
  }
  .way {
    position: relative;
    display: flex;
    align-items: center;
    gap: 0.5em;
    min-height: 44px;
    padding: var(--padding, 0.75em) 0.6em;
    border: 1px solid var(--line);
    border-radius: 1.1rem;
    background: var(--surface);
    color: var(--ink);
    line-height: 1.2;
    text-align: left;
    text-decoration: none;
    transition: scale 0.12s;
  }
  .way:active {
    scale: 0.98;
  }
  .icon {
    position: relative;
    display: grid;
    flex: none;
    place-items: center;
    color: var(--accent);
  }
  .dot::after {
    position: absolute;
    top: -0.1em;
    right: -0.25em;
    border: 0.33em solid light-dark(#c98a00, var(--gold));
    border-radius: 50%;
    content: "";
  }
  .words {
    display: grid;
    flex: 1;
    overflow-wrap: anywhere;
  }
  b {
    font-weight: 650;
  }
  .about {
    color: var(--muted);
    text-wrap: pretty;
  }
  .way > :global(.onward) {
    display: none;
    flex: none;
    color: var(--muted);
  }
  @media (hover: hover) {
    .way:hover {
      background: linear-gradient(var(--accent-wash), var(--accent-wash)) var(--surface);
    }
  }

  @container (width < 140px) {
    .way {
      flex-direction: column;
      gap: 0.2em;
      padding-inline: 0;
      font-size: clamp(16px, 19cqw, 1rem);
      text-align: center;
    }
    .words {
      flex: none;
    }
    /* It is still read aloud. */
    .about {
      position: absolute;
      width: 1px;
      height: 1px;
      overflow: hidden;
      clip-path: inset(50%);
    }
  }
  @container (140px <= width < 10em) {
    .words {
      text-align: center;
    }
    .way {
      padding-inline: 0.3em;
    }
    .icon {
      display: none;
    }
  }
  @container (width >= 16em) {
    .way {
      gap: 0.85em;
      padding-inline: 0.85em 0.7em;
    }
    .icon {
      width: 2.75em;
      height: 2.75em;
      border-radius: 50%;
      background: var(--accent-wash);
    }
    .dot::after {
      inset: 0 0 auto auto;
    }
    b {
      font: 700 1.15em/1.25 var(--font-display);
    }
    .way > :global(.onward) {
      display: block;
    }
  }
</style>
