<!-- @component Where a line is typed and sent. -->
<script lang="ts">
  import Send from "@lucide/svelte/icons/send-horizontal";
  import { onDestroy } from "svelte";
  import IconButton from "../../ui/IconButton.svelte";
  import { asScore } from "../../words/formats";
  import { t } from "../../words/words.svelte";
  import { lengthOf, MOST_SAID, type Talk } from "./talk.svelte";

  let { talk, focused = $bindable(false) }: { talk: Talk; focused?: boolean } = $props();

  const WARNING_FROM = 40;
  const left = $derived(MOST_SAID - lengthOf(talk.draft));

  // Some browsers send no blur for a field that is taken away.
  onDestroy(() => (focused = false));
</script>

<form onsubmit={(event) => (event.preventDefault(), talk.sendDraft())}>
  <input
    aria-label={t("friends-talk-field")}
    placeholder={t("friends-talk-field")}
    autocomplete="off"
    enterkeyhint="send"
    dir="auto"
    bind:value={talk.draft}
    onfocus={() => (focused = true)}
    onblur={() => (focused = false)}
    oninput={() => (talk.problem = "")}
  />
  {#if left <= WARNING_FROM}
    <small class={left < 0 ? "over" : "muted"} role="img" aria-label={t("friends-talk-left", { left })}>
      {asScore(left)}
    </small>
  {/if}
  <!-- The field keeps the focus, and so a phone keeps its keyboard. -->
  <IconButton
    icon={Send}
    label={t("friends-talk-send")}
    type="submit"
    disabled={talk.sending || !talk.draft.trim()}
    onmousedown={(event) => event.preventDefault()}
  />
</form>

<style>
  form {
    display: flex;
    flex: none;
    align-items: center;
    gap: 6px;
  }
  form input {
    flex: 1;
    min-width: 0;
    min-height: 44px;
    border-radius: 22px;
    outline-offset: -2px;
    -webkit-user-select: text;
    user-select: text;
  }
  input::placeholder {
    color: var(--muted);
  }
  form > :global(.icon-button) {
    background: var(--accent);
    color: var(--on-accent);
    font-size: 16px;
  }
  form > :global(.icon-button:hover:not(:disabled)) {
    background: var(--accent);
  }
  .over {
    color: var(--bad);
    font-weight: 700;
  }
</style>
