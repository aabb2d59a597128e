<!-- @component A `Modal` with a title, a body that scrolls, and a cross if it has `onclose`. -->
<script lang="ts">
  import X from "@lucide/svelte/icons/x";
  import type { Snippet } from "svelte";
  import { t } from "../words/words.svelte";
  import IconButton from "./IconButton.svelte";
  import Modal from "./Modal.svelte";

  interface Props {
    title: string;
    onclose?: () => void;
    wide?: boolean;
    children?: Snippet;
    /** Buttons that stay in sight while the body scrolls. The main one comes last; `data-main` focuses it. */
    actions?: Snippet;
  }

  let { title, onclose, wide, children, actions }: Props = $props();
  const id = $props.id();
</script>

<Modal labelledby={id} {onclose} {wide}>
  <header>
    <!-- svelte-ignore a11y_autofocus -->
    <h2 {id} tabindex="-1" autofocus>{title}</h2>
    {#if onclose}<IconButton icon={X} label={t("shell-close")} onclick={onclose} />{/if}
  </header>
  <!-- A body that scrolls must be reachable by keyboard. -->
  <!-- svelte-ignore a11y_no_noninteractive_tabindex -->
  <div class="body" tabindex="0">{@render children?.()}</div>
  {#if actions}<footer>{@render actions()}</footer>{/if}
</Modal>

<style>
  header {
    display: flex;
    flex: none;
    align-items: center;
    gap: 0.5rem;
    min-height: 3.75rem;
    padding: 0.6rem 0.6rem 0.3rem 1.25rem;
  }
  h2 {
    flex: 1;
    font-size: 1.35rem;
    overflow-wrap: anywhere;
  }
  .body {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: 0.75rem;
    padding: 0 1.25rem 1.25rem;
    overflow-y: auto;
    outline-offset: -3px;
    overscroll-behavior: contain;
  }
  footer {
    display: flex;
    flex: none;
    flex-wrap: wrap;
    justify-content: end;
    gap: 0.5rem;
    padding: 0 1.25rem 1.25rem;
  }
  @media (max-height: 30rem) {
    footer {
      padding-bottom: 0.7rem;
      font-size: 16px;
    }
    footer > :global(.button) {
      min-height: 2.4em;
      padding-inline: 0.7em;
    }
  }
  @media (max-width: 30rem) {
    .body:last-child,
    footer {
      padding-bottom: max(1.25rem, env(safe-area-inset-bottom));
    }
    footer > :global(*) {
      flex: 1 1 auto;
    }
  }
</style>
