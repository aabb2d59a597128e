<!-- @component The score sheet and the last trick, kept in sight where the window has room. -->
<script lang="ts">
  import type { Snippet } from "svelte";
  import type { About, Scene, SheetRow } from "../engine/messages";
  import { say, t } from "../words/words.svelte";
  import PastTrick from "./PastTrick.svelte";
  import ScoreSheet from "./score/ScoreSheet.svelte";

  interface Props {
    scene: Scene;
    sheet: SheetRow[];
    about: About;
    /** It lies across the top of a tall window, and not down the side of a wide one. */
    across: boolean;
    /** Drawn at its foot. In a low window it takes the place of the last trick. */
    more?: Snippet;
  }

  let { scene, sheet, about, across, more }: Props = $props();
</script>

<aside class={["night", { across, more }]} aria-label={t("felt-bar-sideboard")} data-part="sideboard">
  <!-- svelte-ignore a11y_no_noninteractive_tabindex (A keyboard must be able to scroll it.) -->
  <section class="sheet" tabindex="0" aria-label={t("scores-sheet-title")}>
    {#if !across}<h2>{say(about.title)}</h2>{/if}
    <ScoreSheet {scene} {sheet} {about} />
  </section>
  <section class="trick" style:--cards={scene.seats.length}>
    <h2>{t("felt-bar-last-trick")}</h2>
    <PastTrick {scene} />
  </section>
  {@render more?.()}
</aside>

<style>
  aside {
    --surface: color-mix(in srgb, var(--cloth) 38%, #0a0d0e);
    --line: #ffffff24;

    display: grid;
    flex: none;
    grid-template: minmax(0, 1fr) auto / minmax(0, 1fr);
    width: 336px;
    background: var(--surface);
    color: var(--ink);
  }
  section {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    align-content: start;
    gap: 0.6rem;
    padding: 0 1rem 1rem;
    outline-offset: -3px;
  }
  h2 {
    margin-top: 1.2rem;
    font-size: 1.25rem;
    overflow-wrap: anywhere;
  }
  .sheet {
    overflow-y: auto;
    touch-action: pan-y;
  }
  .trick {
    min-height: 13.3rem;
    box-shadow: -1px -1px var(--line);
  }
  .more {
    grid-template-rows: minmax(0, 1fr) auto minmax(0, 1.35fr);
  }
  @media (max-height: 859px) {
    .more {
      grid-template-rows: minmax(0, 1fr) minmax(0, 1.2fr);
    }
    .more .trick {
      display: none;
    }
  }
  @media (min-width: 1700px) and (min-height: 900px) {
    aside:not(.across) {
      zoom: 1.25;
    }
  }
  .across {
    grid-template: minmax(0, 1fr) / minmax(0, 1fr) auto;
    order: -1;
    width: auto;
    height: 13.3rem;
  }
  /* The sheet fades out at the foot of its strip, to show that it goes on. */
  .across .sheet {
    mask: linear-gradient(#000 85%, transparent);
  }
  /* The figures come first there. */
  .across .sheet :global(table) {
    order: -1;
    margin-top: 0.75rem;
  }
  .across .trick {
    width: calc(max(4, var(--cards)) * 68px + 2rem);
  }
</style>
