<!-- @component A page that scrolls, under a bar with Back and its title. -->
<script lang="ts">
  import ArrowLeft from "@lucide/svelte/icons/arrow-left";
  import type { Snippet } from "svelte";
  import { router } from "../router.svelte";
  import { t } from "../words/words.svelte";
  import IconButton from "./IconButton.svelte";

  interface Props {
    title: string;
    onback?: () => void;
    /** Takes the room of a tablet or a desktop, for `Columns` or a grid. */
    wide?: boolean;
    children: Snippet;
    /** Icon buttons at the end of the bar. */
    tools?: Snippet;
    /** Buttons that stay at the bottom of the window. */
    actions?: Snippet;
  }

  let { title, onback = router.back, wide = false, children, tools, actions }: Props = $props();
</script>

<div class={["screen", { wide }]}>
  <header class="felt">
    <IconButton icon={ArrowLeft} label={t("shell-back")} onclick={() => onback()} />
    <h1 tabindex="-1" {@attach (heading) => heading.focus()}>{title}</h1>
    {@render tools?.()}
  </header>
  <main>{@render children()}</main>
  {#if actions}<footer>{@render actions()}</footer>{/if}
</div>

<style>
  .screen {
    /* The height of the top bar, for whatever sticks under it. */
    --bar: calc(3.15rem + max(0.4rem, env(safe-area-inset-top)));
    --measure: 42rem;
    --margin: max(1rem, (100% - var(--measure)) / 2, env(safe-area-inset-left), env(safe-area-inset-right));

    display: flex;
    flex-direction: column;
    min-height: 100dvh;
  }
  .wide {
    --measure: 76rem;
    /* The width of a narrower column, and of the buttons under it. */
    --side: max(328px, 36%);
  }
  /* Keeps a focused control out from under the two bars. */
  :global(html):has(.screen) {
    scroll-padding-block: 5rem;
  }
  header {
    position: sticky;
    top: 0;
    z-index: 10;
    display: flex;
    align-items: center;
    gap: 0.25rem;
    padding: max(0.4rem, env(safe-area-inset-top)) calc(var(--margin) - 0.65rem) 0.4rem;
    box-shadow: 0 2px 10px #00000033;
  }
  h1 {
    flex: 1;
    font-size: 1.35rem;
    overflow-wrap: anywhere;
  }
  main {
    display: grid;
    flex: 1;
    grid-template-columns: minmax(0, 1fr);
    align-content: start;
    gap: 1.25rem;
    padding: 1.25rem var(--margin) max(2rem, env(safe-area-inset-bottom));
  }
  footer {
    position: sticky;
    bottom: 0;
    z-index: 10;
    display: flex;
    gap: 0.5rem;
    padding: 0.75rem var(--margin) max(0.75rem, env(safe-area-inset-bottom));
    border-top: 1px solid var(--line);
    background: var(--surface);
  }
  footer > :global(*) {
    flex: 1 1 auto;
  }
  @media (min-width: 44rem) {
    .wide footer {
      justify-content: end;
    }
    .wide footer > :global(*) {
      flex-grow: 0;
      min-width: 7rem;
    }
    .wide footer > :global(:only-child) {
      min-width: var(--side);
    }
  }
</style>
