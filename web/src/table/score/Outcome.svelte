<!--
@component
The frame of a deal's end and of a game's: what happened, then the figures, then one way on.
In a low window the figures stand beside the rest.
-->
<script lang="ts">
  import X from "@lucide/svelte/icons/x";
  import type { Snippet } from "svelte";
  import IconButton from "../../ui/IconButton.svelte";
  import Modal from "../../ui/Modal.svelte";

  interface Props {
    title: string;
    note?: string | null;
    /** How many lines the figures take. With many, all else gives way to them. */
    lines: number;
    /** Drawn above the title, which puts both on felt. It may also fill the box behind them. */
    picture?: Snippet;
    /** The figures. They may take `--row` as the height of a line. */
    children: Snippet;
    /** Quiet buttons, and then the one primary button. */
    actions: Snippet;
    /** A cross in the corner. */
    exit?: { label: string; onclick: () => void };
  }

  let { title, note, lines, picture, children, actions, exit }: Props = $props();
  const id = $props.id();
</script>

<Modal labelledby={id}>
  <div class={["outcome", { full: lines > 4 }]} style:--lines={lines}>
    <header class={{ felt: picture }}>
      {#if picture}<div class="picture">{@render picture()}</div>{/if}
      <!-- svelte-ignore a11y_autofocus -->
      <h2 {id} class={{ long: title.length > 24 }} tabindex="-1" autofocus>{title}</h2>
      {#if note}<p>{note}</p>{/if}
      {#if exit}<span class="corner"><IconButton icon={X} {...exit} /></span>{/if}
    </header>
    <!-- A body that scrolls must be reachable by keyboard. -->
    <!-- svelte-ignore a11y_no_noninteractive_tabindex -->
    <div class="body" tabindex="0">{@render children()}</div>
    <footer>{@render actions()}</footer>
  </div>
</Modal>

<style>
  .outcome {
    /* The usual gap between parts, and the size of the picture. Both shrink with the room. */
    --gap: 20px;
    --picture: 1.7em;
    --row: clamp(1.65em, (100dvh - 32em) / var(--lines), 3em);

    display: grid;
    grid-template: auto minmax(0, 1fr) auto / minmax(0, 1fr);
    min-height: 0;
  }
  .full {
    --gap: 16px;
    --picture: 1.2em;
  }
  header {
    position: relative;
    isolation: isolate;
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    align-content: center;
    gap: 0.3em;
    padding: calc(1.4 * var(--gap)) 20px 0;
    overflow: hidden;
    text-align: center;
  }
  /* Felt would be lost against the table's own. */
  :global(dialog):has(> .outcome > .felt)::backdrop {
    background: #030a08d1;
  }
  .felt {
    padding-bottom: calc(1.1 * var(--gap));
  }
  .picture {
    display: flex;
    justify-content: center;
    margin-bottom: calc(0.25 * var(--gap));
    font-size: var(--picture);
  }
  h2 {
    font-size: 1.65em;
    overflow-wrap: anywhere;
  }
  .felt h2 {
    font-size: max(1.5em, 1.25 * var(--picture));
  }
  header h2.long {
    font-size: 1.35em;
  }
  p {
    color: var(--muted);
    line-height: 1.3;
    overflow-wrap: anywhere;
    text-wrap: balance;
  }
  .felt p {
    color: var(--on-felt);
  }
  .corner {
    position: absolute;
    top: 4px;
    right: 4px;
    font-size: 16px;
  }
  .body {
    container-type: inline-size;
    display: grid;
    grid-auto-rows: max-content;
    grid-template-columns: minmax(0, 1fr);
    align-content: safe center;
    gap: calc(0.6 * var(--gap));
    padding: calc(0.8 * var(--gap)) var(--side, 20px) 0;
    overflow-y: auto;
    outline-offset: -3px;
    overscroll-behavior: contain;
  }
  footer {
    display: flex;
    flex-wrap: wrap;
    justify-content: center;
    gap: calc(0.25 * var(--gap)) 0;
    padding: calc(0.4 * var(--gap)) var(--side, 20px) max(var(--gap), env(safe-area-inset-bottom));
  }
  footer > :global(.button.quiet) {
    flex: 0 1 auto;
    padding-inline: clamp(8px, 2.5vw, 16px);
    font-size: clamp(16px, 3.8vw, 1em);
  }
  footer > :global(.button.primary) {
    width: 100%;
    font-size: 1.1em;
  }
  @media (max-width: 30rem) {
    .outcome {
      --side: 14px;
    }
  }
  @media (min-width: 48rem) and (min-height: 54rem) {
    :global(dialog):has(> .outcome) {
      width: 540px;
      font-size: max(1rem, 18px);
    }
  }
  @media (max-height: 46rem) {
    .outcome {
      --gap: 12px;
      --picture: 18px;
      --rest: calc(370px + 6.8em);
      --row: clamp(1.65em, (100dvh - var(--rest)) / var(--lines), 2.75em);
    }
    .full {
      --gap: 10px;
      --picture: 12px;
      --rest: 432px;

      font-size: 16px;
    }
    .felt p {
      font-size: 16px;
    }
  }
  @media (max-height: 30rem) and (min-width: 36rem) {
    :global(dialog):has(> .outcome) {
      width: min(780px, 100vw - 2rem);
    }
    .outcome {
      --gap: 12px;
      --picture: 20px;
      --side: 16px;
      --row: clamp(1.6em, (100dvh - 11em) / var(--lines), 3em);

      grid-template: minmax(0, 1fr) auto / minmax(0, 1fr) minmax(0, 1.15fr);
    }
    header {
      font-size: 16px;
    }
    .body {
      grid-area: 1 / 2 / 3;
      padding-bottom: calc(0.8 * var(--gap));
      border-left: 1px solid var(--line);
    }
    footer {
      font-size: 16px;
    }
    footer > :global(.button.quiet) {
      padding-inline: 8px;
    }
  }
</style>
