<!-- @component The last trick, in the order that it was played. -->
<script lang="ts">
  import Card from "../cards/Card.svelte";
  import type { Scene } from "../engine/messages";
  import { shownName } from "../players";
  import { withCommas } from "../words/formats";
  import { t } from "../words/words.svelte";

  let { scene }: { scene: Scene } = $props();

  const trick = $derived(scene.trick?.complete ? scene.trick : scene.last_trick);
</script>

{#if trick}
  <ol>
    {#each trick.plays as { seat, card }, turn (card)}
      {const won = $derived(seat === trick.winner)}
      <li class={{ won }}>
        <div><Card {card} /></div>
        <bdi>{shownName(scene.seats[seat].name)}</bdi>
        <span class="muted">{withCommas(turn === 0 && t("felt-trick-led"), won && t("felt-trick-won"))}</span>
      </li>
    {/each}
  </ol>
{:else}
  <p class="muted">{t("felt-trick-none")}</p>
{/if}

<style>
  ol {
    display: grid;
    grid-template-columns: repeat(auto-fit, minmax(68px, 1fr));
    gap: 0.4rem 0;
    margin: 0;
    padding: 4px 0 0;
    list-style: none;
  }
  li {
    display: grid;
    align-content: start;
    justify-items: center;
    font-size: 16px;
    line-height: 1.25;
    text-align: center;
  }
  div {
    margin-bottom: 0.35rem;
    border-radius: 0.42em;
    font-size: 12px;
  }
  bdi {
    max-width: 100%;
    overflow: hidden;
    font-weight: 600;
    text-overflow: ellipsis;
    white-space: nowrap;
  }
  .won div {
    box-shadow: 0 0 0 3px var(--gold);
  }
</style>
