<!-- @component The tricks that led up to a puzzle, which the player would have seen at the time. -->
<script lang="ts">
  import Card from "../../cards/Card.svelte";
  import type { Scene, TrickScene } from "../../engine/messages";
  import { shownName } from "../../players";
  import { t } from "../../words/words.svelte";

  let { scene, tricks }: { scene: Scene; tricks: TrickScene[] } = $props();
</script>

<table>
  <caption class="spoken">{t("puzzles-tricks")}</caption>
  <thead>
    <tr>
      {#each scene.seats as { seat, name } (seat)}<th scope="col"><bdi>{shownName(name)}</bdi></th>{/each}
    </tr>
  </thead>
  <tbody>
    {#each tricks as { plays, winner }, number (number)}
      <tr>
        {#each scene.seats as { seat } (seat)}
          {const card = $derived(plays.find((play) => play.seat === seat)?.card)}
          <td>
            {#if card}
              <span class={["card", { won: seat === winner }]}><Card {card} plain /></span>
              <small>
                {#if plays[0].seat === seat}{t("puzzles-led")}{/if}
                {#if seat === winner}{t("puzzles-won")}{/if}
              </small>
            {/if}
          </td>
        {/each}
      </tr>
    {/each}
  </tbody>
</table>

<style>
  table {
    width: 100%;
    border-spacing: 0 0.3rem;
    table-layout: fixed;
    text-align: left;
  }
  th {
    overflow: hidden;
    color: var(--muted);
    font-weight: 600;
    text-overflow: ellipsis;
    white-space: nowrap;
  }
  .card {
    float: left;
    margin-right: 0.3rem;
    font-size: 0.36rem;
  }
  .won > :global(*) {
    outline: 2px solid var(--gold);
  }
  small {
    display: block;
    width: min-content;
    overflow: hidden;
    color: var(--muted);
    line-height: 1.2;
  }
</style>
