<!-- @component Talk at the table. It has room of its own, so that it never covers a card. -->
<script lang="ts">
  import Users from "@lucide/svelte/icons/users";
  import X from "@lucide/svelte/icons/x";
  import { untrack } from "svelte";
  import type { Company } from "../../engine/messages";
  import { sound } from "../../table/sounds";
  import Button from "../../ui/Button.svelte";
  import IconButton from "../../ui/IconButton.svelte";
  import { t } from "../../words/words.svelte";
  import type { Visit } from "../visit.svelte";
  import Call from "./Call.svelte";
  import Conversation from "./Conversation.svelte";
  import { clearOfKeyboard } from "./keyboard.svelte";
  import Watching, { watchingNow } from "./Watching.svelte";

  interface Props {
    visit: Visit;
    company: Company;
    myTurn: boolean;
    /** The field has the keyboard. */
    focused: boolean;
    /** Without it the talk is always open, in the sideboard. */
    onclose?: () => void;
    onplayers: () => void;
  }

  let { visit, company, myTurn, focused = $bindable(), onclose, onplayers }: Props = $props();

  const keyboard = clearOfKeyboard(() => focused);
  let dock: HTMLElement;

  $effect(() => {
    if (myTurn) untrack(() => focused && sound("turn"));
  });
  // Whoever opens it with a key, or with a screen reader, is taken there.
  $effect(() => {
    if (!onclose) return;
    const opener = document.activeElement as HTMLElement | null;
    dock.focus({ preventScroll: true });
    return () => opener?.focus({ preventScroll: true });
  });

  function backToTheCards() {
    dock.querySelector("input")?.blur();
    onclose?.();
  }

  /** No key that is typed here reaches the table. */
  function onkeydown(event: KeyboardEvent) {
    event.stopPropagation();
    if (event.key === "Escape") backToTheCards();
  }
</script>

<!-- svelte-ignore a11y_no_noninteractive_element_interactions (It only hears its controls' keys.) -->
<section
  class={["night", { apart: onclose, cramped: keyboard.up }]}
  aria-label={t("friends-talk-title")}
  tabindex="-1"
  data-talk
  bind:this={dock}
  {onkeydown}
>
  <header>
    <div>
      {#if myTurn && (focused || onclose)}
        <Button kind="gold" onmousedown={(event) => event.preventDefault()} onclick={backToTheCards}>
          {t("friends-visit-your-turn")}
        </Button>
      {/if}
      {#if company.call}<Call url={company.call} />{:else if !(myTurn && (focused || onclose))}<h2>
          {t("friends-talk-title")}
        </h2>{/if}
    </div>
    {#if watchingNow(company).length}
      <Watching {company} onclick={onplayers} />
    {:else}
      <IconButton icon={Users} label={t("friends-table-players")} onclick={onplayers} />
    {/if}
    {#if onclose}<IconButton icon={X} label={t("shell-close")} onclick={onclose} />{/if}
  </header>
  <Conversation {visit} {company} cramped={keyboard.up} bind:focused onphrase={onclose} />
</section>

<style>
  section {
    --surface: color-mix(in srgb, var(--cloth) 38%, #0a0d0e);
    --line: #ffffff2e;

    display: flex;
    flex-direction: column;
    gap: 6px;
    min-height: 0;
    padding: 0 10px 10px;
    overflow: hidden;
    background: var(--surface);
    box-shadow: 0 -1px var(--line);
    color: var(--ink);
    font-size: 1rem;
  }
  .apart {
    flex: none;
    width: min(300px, 42%);
  }
  @media (orientation: portrait) {
    .apart {
      width: auto;
      height: clamp(250px, 38%, 340px);
    }
    /* Until something is said, it takes no more than it needs. */
    .apart:has(:global([data-lines] > *)):not(.cramped) {
      min-height: 262px;
    }
    .apart:not(:has(:global([data-lines] > *))) {
      height: auto;
    }
    .apart.cramped {
      height: clamp(140px, 36%, 220px);
    }
  }
  header {
    display: flex;
    flex: none;
    align-items: center;
    height: 44px;
    margin: 0 -8px -6px 4px;
    font-size: 16px;
  }
  header > div {
    display: flex;
    flex: 1;
    align-items: center;
    gap: 0.6em;
    min-width: 0;
  }
  header :global(.button) {
    flex: none;
    min-height: 34px;
    padding-block: 0;
    border-radius: 17px;
  }
  h2 {
    font-size: 1.25rem;
  }
</style>
