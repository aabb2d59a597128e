<!-- @component The best move and its reason, on the table just above the hand. -->
<script lang="ts">
  import X from "@lucide/svelte/icons/x";
  import { engine } from "../engine/engine.svelte";
  import Button from "../ui/Button.svelte";
  import IconButton from "../ui/IconButton.svelte";
  import { say, t } from "../words/words.svelte";
  import HintFigures from "./HintFigures.svelte";
  import type { Hints } from "./hints.svelte";
  import Move from "./Move.svelte";

  /** A `wide` table has no room for its buttons under the words. */
  let { hints, wide }: { hints: Hints; wide: boolean } = $props();

  const { advice, settled, problem } = $derived(hints);
  let figures = $state(false);

  const onkeydown = ({ key }: KeyboardEvent) => key === "Escape" && !figures && hints.close();
</script>

<svelte:window {onkeydown} />

<section
  class={["paper", { wide }]}
  data-note
  aria-label={t("hint-title")}
  data-hint={advice?.best.join(" ")}
>
  <p aria-live="polite">
    {#if problem}
      {problem}
    {:else if advice}
      <span class="move"><Move game={hints.gameName} move={advice.best} phase={advice.phase} verb /></span>
      <span data-reason>{say(advice.reason ?? advice.odds)}</span>
    {:else if engine.delay?.stalled}
      {t("hint-unreachable")}
    {:else}
      <span class="waiting">{engine.fetching ? t("hint-fetching") : t("hint-thinking")}</span>
    {/if}
  </p>
  <div>
    <IconButton icon={X} label={t("hint-dismiss")} onclick={() => hints.close()} />
    {#if advice && !settled}
      <!-- The move may yet change, so there is no button to make it by mistake. -->
      <span class="checking">{t("hint-checking")}</span>
    {:else if advice}
      <button type="button" class="more" onclick={() => (figures = true)}>{t("hint-more")}</button>
      <Button kind="gold" onclick={() => hints.follow()}>{t("hint-follow")}</Button>
    {/if}
  </div>
</section>

{#if figures}<HintFigures {hints} onclose={() => (figures = false)} />{/if}

<style>
  section {
    --focus: #0b57d0;

    display: grid;
    padding: 0.5em 0.5em 0.3em 0.3em;
    border-radius: 0.9em;
    background: #fff4d1;
    box-shadow: 0 0.3em 1.2em #00000080;
    color: var(--on-gold);
    animation: appear 0.18s var(--ease);
  }
  .wide,
  section:not([data-hint]) {
    grid-template-columns: minmax(0, 1fr) auto;
    align-items: center;
    padding-block: 0.3em;
  }
  p {
    padding-left: 0.5em;
    line-height: 1.25;
    overflow-wrap: anywhere;
  }
  /* On a phone held sideways, larger words would hide the trick. */
  @media (min-height: 30rem) {
    p {
      font-size: calc(var(--text) * 1em);
    }
  }
  .move {
    margin-right: 0.3em;
    font-family: var(--font-display);
    font-size: 1.1em;
  }
  div {
    display: flex;
    align-items: center;
    gap: 0.25em;
  }
  .checking {
    margin-inline: auto 0.5em;
    font-style: italic;
  }
  .more {
    min-height: 2.75em;
    margin-left: auto;
    padding-inline: 0.8em;
    border: 0;
    border-radius: 0.6em;
    background: none;
    color: inherit;
    font-weight: 650;
    text-decoration: underline;
    text-underline-offset: 0.2em;
  }
  .wide div > :global(:first-child) {
    order: 1;
  }
  @keyframes appear {
    from {
      scale: 0.94;
    }
  }
</style>
