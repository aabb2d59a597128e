<!-- @component The cards chosen to be given up. They can be changed until the player confirms. -->
<script lang="ts">
  import Card from "../../cards/Card.svelte";
  import { say, t } from "../../words/words.svelte";
  import Key from "./Key.svelte";
  import type { DecisionProps } from "./props";
  import Tray from "./Tray.svelte";

  interface Props extends DecisionProps {
    chosen: string[];
    onkeep: (card: string) => void;
  }

  let { scene, decision, box, chosen, onkeep, onact }: Props = $props();

  const complete = $derived(chosen.length === decision.count);
  const kept = $derived(scene.hand.filter(({ card }) => !chosen.includes(card)));
  const warning = $derived(
    complete ? say(kept.map(({ card }) => decision.warn_if_kept[card]).find(Boolean)) : "",
  );
</script>

<Tray {box} label={decision.title}>
  <div class={["chosen", { warning }]}>
    <div class="cards">
      {#each { length: decision.count }, place (place)}
        {const card = $derived(chosen[place])}
        {#if card}
          <button type="button" tabindex="-1" onclick={() => onkeep(card)}>
            <Card {card} plain silent />
            <span class="spoken">{t("felt-panel-keep-card", { card })}</span>
          </button>
        {:else}
          <span></span>
        {/if}
      {/each}
    </div>
    <Key main disabled={!complete} data-confirm onclick={() => onact(...chosen)}>
      <span>
        {complete
          ? say(decision.confirm)
          : t("felt-panel-more", { missing: decision.count - chosen.length, begun: chosen.length > 0 })}
      </span>
    </Key>
    {#if warning}
      <p role="alert">{warning}</p>
    {/if}
  </div>
</Tray>

<style>
  .chosen {
    display: grid;
    grid-template-columns: auto 8.2em;
    gap: 0.45em;
  }
  .warning {
    grid-template-columns: auto 1fr;
    width: 20.3em;
  }
  .cards {
    display: flex;
    gap: 0.7em;
    font-size: 0.41em;
  }
  .cards > span {
    width: 5em;
    height: 7em;
    border: 1px dashed var(--edge);
    border-radius: 0.6em;
  }
  p {
    grid-area: 1 / 1 / auto / -1;
    width: 0;
    min-width: 100%;
    padding: 0.25em 0.5em;
    border-radius: 0.6em;
    background: var(--bad-wash);
    color: var(--bad);
    font-weight: 600;
    line-height: 1.15;
  }
</style>
