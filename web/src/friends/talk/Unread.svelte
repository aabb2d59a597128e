<script lang="ts">
  import { t } from "../../words/words.svelte";

  let { count }: { count: number } = $props();
</script>

{#if count}<b role="img" aria-label={t("friends-talk-unread", { count })} data-unread>{count}</b>{/if}

<style>
  b {
    flex: none;
    min-width: 22px;
    padding-inline: 6px;
    border-radius: 11px;
    background: var(--gold);
    color: var(--on-gold);
    font-size: 16px;
    line-height: 22px;
    text-align: center;
  }
</style>
