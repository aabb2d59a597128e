<!-- @component Names a line of a pad, and opens it for correcting. -->
<script lang="ts">
  import Pencil from "@lucide/svelte/icons/pencil";
  import type { PadRow } from "../engine/messages";
  import { dealTitle, gameNamed } from "../games";
  import Marked from "../table/Marked.svelte";
  import { say, t } from "../words/words.svelte";

  interface Props {
    game: string;
    row: PadRow;
    /** It heads its line, so it has room for the deal's number too. */
    heading?: boolean;
    onclick: () => void;
  }

  let { game, row, heading = false, onclick }: Props = $props();
</script>

<button class={{ heading }} data-correct={row.number} {onclick}>
  <Pencil size="0.95em" aria-hidden="true" />
  <span class="spoken">{t("scorepad-correct", { word: gameNamed(game).dealWord, number: row.number })}</span>
  <span class="words">
    {#if heading}<span class="deal" aria-hidden="true">{dealTitle(game, row.number)}</span>{/if}
    {#if row.label}<span><Marked text={row.label.text} /></span>{:else if !heading}{row.number}{/if}
    {#if row.note}<small><bdi>{say(row.note)}</bdi></small>{/if}
  </span>
</button>

<style>
  button {
    position: relative;
    display: flex;
    align-items: center;
    gap: 0.35rem;
    min-width: 2.75rem;
    min-height: 2.75rem;
    font-weight: 700;
    line-height: 1.2;
    text-align: left;
  }
  button > :global(svg) {
    flex: none;
    color: var(--accent);
  }
  .words {
    display: grid;
  }
  .heading {
    width: 100%;
    overflow-wrap: anywhere;
  }
  .heading .words {
    display: flex;
    flex: 1;
    flex-wrap: wrap;
    align-items: baseline;
    gap: 0 0.5em;
  }
  .deal {
    margin-right: auto;
  }
  small {
    color: var(--muted);
    font-size: 1rem;
    font-weight: 500;
  }
</style>
