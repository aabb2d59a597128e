<!--
@component
A modal, open for as long as it is mounted: a sheet from the bottom on a phone, else a centred box.
Escape, the cross and a tap outside call `onclose`; without `onclose` only its own buttons leave it.
-->
<script lang="ts">
  import X from "@lucide/svelte/icons/x";
  import type { Snippet } from "svelte";
  import { ui } from "../text/ui";
  import IconButton from "./IconButton.svelte";

  interface Props {
    title: string;
    onclose?: () => void;
    wide?: boolean;
    /** A picture above the title, which puts both on felt. */
    banner?: Snippet;
    children?: Snippet;
    /** Buttons that stay in sight while the body scrolls. The main one comes last; `data-main` focuses it. */
    actions?: Snippet;
  }

  let { title, onclose, wide = false, banner, children, actions }: Props = $props();
  const id = $props.id();

  function open(dialog: HTMLDialogElement) {
    const opener = document.activeElement as HTMLElement | null;
    dialog.showModal();
    dialog.querySelector<HTMLElement>("[data-main]")?.focus();
    return () => opener?.focus({ preventScroll: true });
  }

  function closed(event: Event & { currentTarget: HTMLDialogElement }) {
    if (onclose) onclose();
    else event.currentTarget.showModal();
  }
</script>

<dialog
  class={{ wide }}
  aria-labelledby={id}
  onclose={closed}
  onclick={(event) => event.target === event.currentTarget && onclose?.()}
  {@attach open}
>
  <header class={{ felt: banner }}>
    {#if banner}<div class="banner">{@render banner()}</div>{/if}
    <!-- svelte-ignore a11y_autofocus -->
    <h2 {id} tabindex="-1" autofocus>{title}</h2>
    {#if onclose}<IconButton icon={X} label={ui.close} onclick={onclose} />{/if}
  </header>
  <!-- A body that scrolls must be reachable by keyboard. -->
  <!-- svelte-ignore a11y_no_noninteractive_tabindex -->
  <div class="body" tabindex="0">{@render children?.()}</div>
  {#if actions}<footer>{@render actions()}</footer>{/if}
</dialog>

<style>
  dialog {
    --focus: light-dark(#0b57d0, #9cc7ff);

    width: min(28rem, 100vw - 2rem);
    max-height: calc(100dvh - 1.5rem);
    padding: 0;
    overflow: hidden;
    border: 0;
    border-radius: var(--radius-large);
    background: var(--surface);
    box-shadow: var(--shadow-high);
    color: var(--ink);
    font-size: 1rem;
    user-select: text;
    animation: rise 0.22s var(--ease);
  }
  dialog[open] {
    display: flex;
    flex-direction: column;
  }
  .wide {
    width: min(51rem, 100vw - 2rem);
  }
  dialog::backdrop {
    background: #04100c99;
  }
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
  .felt {
    position: relative;
    flex-direction: column;
    gap: 0.7rem;
    margin-bottom: 0.9rem;
    padding: 1.4rem 1.25rem 1rem;
    text-align: center;
  }
  .felt h2 {
    position: relative;
    font-size: 1.7rem;
  }
  .banner {
    display: flex;
    font-size: 1.35rem;
  }
  @media (max-height: 46rem) {
    .felt {
      flex-direction: row;
      justify-content: center;
      gap: 1rem;
      margin-bottom: 0.6rem;
      padding-block: 0.7rem;
    }
    .felt h2 {
      flex: 0 1 auto;
      font-size: 1.35rem;
    }
    .banner {
      font-size: 0.85rem;
    }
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
    dialog,
    .wide {
      width: 100%;
      max-width: none;
      max-height: calc(100dvh - 1.5rem - env(safe-area-inset-top));
      margin-bottom: 0;
      border-radius: var(--radius-large) var(--radius-large) 0 0;
    }
    dialog > :last-child {
      padding-bottom: max(1.25rem, env(safe-area-inset-bottom));
    }
    /* Large text would put each of many buttons on a line of its own. */
    footer:has(> :global(:nth-child(4))) {
      font-size: 16px;
    }
    footer > :global(*) {
      flex: 1 1 auto;
    }
  }
  @keyframes rise {
    from {
      translate: 0 2rem;
    }
  }
</style>
