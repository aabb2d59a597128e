<!-- @component What a player may ask to see again: the last trick, the bidding, and cards that changed hands. -->
<script lang="ts">
  import Card from "../cards/Card.svelte";
  import type { BidMade, Scene } from "../engine/messages";
  import { table } from "../text/table";
  import Dialog from "../ui/Dialog.svelte";
  import Marked from "./Marked.svelte";

  let { scene, onbid, onclose }: { scene: Scene; onbid: (bid: BidMade) => void; onclose: () => void } =
    $props();

  const text = table.trick;
  const trick = $derived(scene.trick?.complete ? scene.trick : scene.last_trick);
</script>

<Dialog title={table.bar.lastTrick} {onclose}>
  {#if trick}
    <ol class="trick felt">
      {#each trick.plays as { seat, card }, turn (card)}
        {const won = $derived(seat === trick.winner)}
        <li class={{ won }}>
          <div><Card {card} /></div>
          <bdi>{scene.seats[seat].name}</bdi>
          <span>{[turn === 0 && text.led, won && text.won].filter(Boolean).join(", ")}</span>
        </li>
      {/each}
    </ol>
  {:else}
    <p class="muted">{text.none}</p>
  {/if}
  {#if scene.bids.length}
    <h3>{text.bidding}</h3>
    <ol class="calls">
      {#each scene.bids as bid, turn (turn)}
        <li>
          <button type="button" onclick={() => onbid(bid)}>
            <bdi>{scene.seats[bid.seat].name}</bdi> <b><Marked text={bid.text} spoken={bid.spoken} /></b>
          </button>
        </li>
      {/each}
    </ol>
    <small class="muted">{table.promises.invitation}</small>
  {/if}
  <div class="piles">
    {#each scene.recalled as { name, cards } (name)}
      <div>
        <h3><bdi>{name}</bdi></h3>
        <div class="pile">
          {#each cards as card, place (place)}<Card {card} />{/each}
        </div>
      </div>
    {/each}
  </div>
</Dialog>

<style>
  ol,
  .piles,
  .pile {
    display: flex;
    flex-wrap: wrap;
    gap: 0.4rem;
    margin: 0;
    padding: 0;
    list-style: none;
  }
  .trick {
    justify-content: center;
    padding: 0.9rem 0.4rem 0.5rem;
    border-radius: var(--radius);
  }
  .trick li {
    display: grid;
    align-content: start;
    justify-items: center;
    width: 4.4rem;
    font-weight: 650;
    line-height: 1.25;
    text-align: center;
  }
  .trick div {
    font-size: 0.8rem;
    margin-bottom: 0.35rem;
    border-radius: 0.42em;
  }
  .trick bdi {
    max-width: 100%;
    overflow: hidden;
    text-overflow: ellipsis;
    white-space: nowrap;
  }
  .won div {
    box-shadow: 0 0 0 3px var(--gold);
  }
  h3 {
    font-size: 1rem;
  }
  .calls button {
    min-height: 2.75rem;
    padding: 0.2rem 0.8rem;
    border: 1px solid var(--line);
    border-radius: 1.4rem;
    background: var(--sunken);
  }
  .piles {
    column-gap: 1.2rem;
  }
  .piles:empty {
    display: none;
  }
  .pile {
    margin-top: 0.4rem;
    font-size: 0.53rem;
  }
</style>
