<!-- @component Stands in for a screen that cannot be shown. -->
<script lang="ts">
  import Button from "../ui/Button.svelte";
  import { t } from "../words/words.svelte";

  let { reason, detail, onretry }: { reason: string; detail?: string; onretry?: () => void } = $props();
</script>

<main class="felt">
  <h1>{t("shell-broken-title")}</h1>
  <p role="alert">{reason}</p>
  {#if detail}<small>{detail}</small>{/if}
  <div>
    <Button kind="glass" href="#/">{t("shell-broken-menu")}</Button>
    {#if onretry}<Button kind="gold" onclick={onretry}>{t("shell-broken-retry")}</Button>{/if}
  </div>
</main>

<style>
  main {
    display: grid;
    place-content: center;
    justify-items: center;
    gap: 1rem;
    min-height: 100dvh;
    padding: 1.5rem;
    text-align: center;
  }
  p,
  small {
    max-width: 26rem;
    overflow-wrap: anywhere;
  }
  div {
    display: flex;
    gap: 0.5rem;
  }
</style>
