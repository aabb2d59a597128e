<!-- @component A sentence across the top of the window. The table makes room for it, so it covers nothing. -->
<script lang="ts">
  import type { Snippet } from "svelte";
  import Button from "../ui/Button.svelte";
  import { t } from "../words/words.svelte";

  let { children, ondismiss }: { children: Snippet; ondismiss?: () => void } = $props();
</script>

<div data-part="notice">
  {@render children()}
  {#if ondismiss}<Button kind="gold" onclick={ondismiss}>{t("felt-dismiss-tip")}</Button>{/if}
</div>

<style>
  div {
    --focus: #0b57d0;

    position: relative;
    display: flex;
    align-items: center;
    gap: 0.5em;
    max-width: 54em;
    margin-inline: auto;
    padding: 0.3em 0.5em 0.4em 0.75em;
    overflow: hidden;
    border-radius: 0 0 0.9em 0.9em;
    background: #fff4d1;
    box-shadow: 0 0.2em 0.8em #00000066;
    color: var(--on-gold);
    font-size: clamp(16px, min(2.5vmin, 4.4vw), 24px);
    font-weight: 600;
    line-height: 1.22;
  }
  div > :global(p) {
    flex: 1;
  }
  div > :global(.button) {
    flex: none;
    min-height: 2.3em;
    padding: 0 0.6em;
  }
</style>
