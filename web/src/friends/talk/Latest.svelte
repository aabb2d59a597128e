<!-- @component One line with the latest that was said, and how much is unread. It opens the talk. -->
<script lang="ts">
  import MessageCircle from "@lucide/svelte/icons/message-circle";
  import { t } from "../../words/words.svelte";
  import type { Talk } from "./talk.svelte";
  import Unread from "./Unread.svelte";

  let { talk, onclick }: { talk: Talk; onclick: () => void } = $props();

  const latest = $derived(talk.entries.at(-1));
</script>

<button type="button" {onclick} data-latest>
  <MessageCircle size="1.15em" aria-hidden="true" />
  {#key latest?.key}
    <span class={["line", { fresh: latest && talk.heard.includes(latest) }]}>
      {#if latest}
        <span class="spoken">{t("friends-talk-title")}</span>
        {#if latest.name}<bdi class="name">{latest.name}</bdi>{/if}
        <bdi>{latest.text}</bdi>
      {:else}
        {t("friends-table-react")}
      {/if}
    </span>
  {/key}
  <Unread count={talk.unread} />
</button>

<style>
  button {
    display: flex;
    flex: 1;
    align-items: center;
    gap: 0.5em;
    min-width: 0;
    padding-inline: 0.75em;
    border-radius: inherit;
    outline-offset: -3px;
    text-align: left;
  }
  button > :global(svg) {
    flex: none;
  }
  .line {
    position: relative;
    flex: 1;
    overflow: hidden;
    text-overflow: ellipsis;
    white-space: nowrap;
  }
  .name {
    font-weight: 700;
  }
  .fresh {
    animation: fresh 0.3s var(--ease);
  }
  @keyframes fresh {
    from {
      opacity: 0;
      translate: 0 0.6em;
    }
  }
</style>
