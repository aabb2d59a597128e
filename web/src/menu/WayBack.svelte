<!-- @component A line at the top of the menu that leads back to a game with other people. -->
<script lang="ts">
  import type { LucideIcon } from "@lucide/svelte";
  import ChevronRight from "@lucide/svelte/icons/chevron-right";
  import { say, type Text } from "../words/words.svelte";

  interface Props {
    href: string;
    icon: LucideIcon;
    title: Text;
    /** Follows the title. */
    company: string;
    status: string;
    /** Nothing is wanted of the player there. */
    quiet?: boolean;
    onclick?: (event: MouseEvent) => void;
  }

  let { href, icon: Icon, title, company, status, quiet = false, onclick }: Props = $props();
</script>

<a {href} class={{ quiet }} {onclick}>
  <Icon size="1.4em" aria-hidden="true" />
  <span>
    <b><bdi>{say(title)}</bdi></b>
    <bdi>{company}</bdi>
    <small>{status}</small>
  </span>
  <ChevronRight size="1.3em" aria-hidden="true" />
</a>

<style>
  a {
    display: grid;
    grid-template-columns: auto minmax(0, 1fr) auto;
    align-items: center;
    gap: 0.6em;
    min-height: 44px;
    margin-top: 0.3rem;
    padding: calc(var(--padding) / 2) 0.6em calc(var(--padding) / 2) 0.85em;
    border-radius: 1.1rem;
    background: var(--gold);
    color: var(--on-gold);
    font-size: clamp(16px, 2.2dvh, 1rem);
    line-height: 1.15;
    overflow-wrap: anywhere;
    text-align: left;
    text-decoration: none;
  }
  .quiet {
    background: #ffffff1f;
    color: inherit;
  }
  a:hover {
    filter: brightness(1.06);
  }
  small {
    display: block;
    font-size: inherit;
    font-weight: 650;
  }
  /* Beside the games on a phone, the words need all the room. */
  @media (min-width: 40rem) and (max-height: 32rem) {
    a {
      grid-template-columns: minmax(0, 1fr);
    }
    a :global(svg) {
      display: none;
    }
  }
</style>
