<!--
@component
A modal box, open for as long as it is mounted: a sheet from the bottom on a phone, else centred.
Escape and a tap outside call `onclose`; without `onclose` only its own buttons leave it.
-->
<script lang="ts">
  import type { Snippet } from "svelte";

  interface Props {
    /** The id of its title. */
    labelledby: string;
    onclose?: () => void;
    wide?: boolean;
    /** Whatever in it is marked `data-main` gets the focus. */
    children: Snippet;
  }

  let { labelledby, onclose, wide = false, children }: Props = $props();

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
  aria-labelledby={labelledby}
  onclose={closed}
  onclick={(event) => event.target === event.currentTarget && onclose?.()}
  {@attach open}
>
  {@render children()}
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
  @media (max-width: 30rem) {
    dialog,
    .wide {
      width: 100%;
      max-width: none;
      max-height: calc(100dvh - 1.5rem - env(safe-area-inset-top));
      margin-bottom: 0;
      border-radius: var(--radius-large) var(--radius-large) 0 0;
    }
  }
  @keyframes rise {
    from {
      translate: 0 2rem;
    }
  }
</style>
