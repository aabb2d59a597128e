<!-- @component A round portrait, or an initial for a person who has none. It is 2.75em across. -->
<script lang="ts">
  import UserRound from "@lucide/svelte/icons/user-round";
  import { NAMELESS } from "../players";
  import { chosenFace, lookOf, type Look } from "./looks";

  /** `face` is drawn whatever the name. */
  let { name, bot = false, face }: { name: string; bot?: boolean; face?: Look } = $props();

  const look = $derived(face ?? (bot ? lookOf(name) : chosenFace(name)));
  const initial = $derived([...name.trim()][0]?.toUpperCase());
</script>

<span class="avatar" aria-hidden="true" style:background={look?.wall ?? lookOf(name).shirt}>
  {#if look}
    <svg viewBox="2 2 44 44">
      <path fill={look.hair} d={look.behind} />
      <path fill={look.shirt} d="M6 48c0-9 8-12 18-12s18 3 18 12Z" />
      <path fill={look.skin} d="M20 30h8v6q-4 5-8 0Z" />
      <path fill="#00000020" d="M20 30h8v4q-4 2-8 0Z" />
      <path
        fill={look.skin}
        d="M15 19c0-12 18-12 18 0v2c3 0 2 5-.4 5C31 31 28 33.5 24 33.5S17 31 15.4 26C13 26 12 21 15 21Z"
      />
      <path fill={look.hair} d={look.front} />
      <g fill="none" stroke="#2a1c18" stroke-linecap="round">
        <path stroke-width="2" d="M20.2 22.3v.5M27.8 22.3v.5" />
        <path stroke="#8c3a32" stroke-width="1.1" d="M21.5 28q2.5 2 5 0" />
        {#if look.glasses}
          <path stroke-width=".9" d="M23.2 22.5a3.1 3.1 0 1 0 0 .1h1.6a3.1 3.1 0 1 0 0-.1" />
        {/if}
      </g>
    </svg>
  {:else if name === NAMELESS}
    <UserRound size="1.6em" strokeWidth={2.2} />
  {:else}
    <b>{initial}</b>
  {/if}
</span>

<style>
  .avatar {
    display: grid;
    flex: none;
    place-items: center;
    width: 2.75em;
    height: 2.75em;
    overflow: hidden;
    border-radius: 50%;
    color: #fff;
  }
  svg {
    width: 100%;
    height: 100%;
  }
  b {
    font: 700 1.4em/1 var(--font-display);
  }
</style>
