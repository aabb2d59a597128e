<!-- @component Text to copy or send. It works over plain HTTP, where a page has no clipboard. -->
<script lang="ts">
  import Copy from "@lucide/svelte/icons/copy";
  import Send from "@lucide/svelte/icons/send";
  import type { Snippet } from "svelte";
  import { t } from "../words/words.svelte";
  import Button from "./Button.svelte";

  interface Props {
    label: string;
    text: string;
    /** With 1 it keeps to one line, however long the text. */
    rows?: number;
    /** More buttons. */
    children?: Snippet;
  }

  let { label, text, rows = 3, children }: Props = $props();

  let box: HTMLTextAreaElement;
  let outcome = $state("");

  async function copyText() {
    try {
      await navigator.clipboard.writeText(text);
      outcome = t("controls-copied");
    } catch {
      box.focus();
      box.setSelectionRange(0, text.length);
      outcome = document.execCommand("copy") ? t("controls-copied") : t("controls-by-hand");
    }
  }

  // It rejects when the player thinks better of it.
  const send = () => navigator.share({ text }).catch(() => {});
</script>

<div class="copy">
  <textarea
    bind:this={box}
    aria-label={label}
    readonly
    {rows}
    wrap={rows === 1 ? "off" : undefined}
    value={text}></textarea>
  <div>
    <Button kind="primary" icon={Copy} onclick={copyText}>{t("controls-copy")}</Button>
    {#if "share" in navigator}<Button icon={Send} onclick={send}>{t("controls-send")}</Button>{/if}
    {@render children?.()}
    <small role="status">{outcome}</small>
  </div>
</div>

<style>
  .copy {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: 0.6rem;
  }
  textarea {
    max-height: 11rem;
    background: var(--sunken);
    resize: none;
    field-sizing: content;
  }
  textarea[wrap="off"] {
    overflow: hidden;
    text-overflow: ellipsis;
  }
  .copy div {
    display: flex;
    flex-wrap: wrap;
    align-items: center;
    gap: 0.5rem;
  }
  small {
    color: var(--good);
    font-weight: 650;
  }
</style>
