<!-- @component What a player may ask to see again: the last trick, the bidding, and cards that changed hands. -->
<script lang="ts">
  import Card from "../cards/Card.svelte";
  import type { BidMade, Scene } from "../engine/messages";
  import { table } from "../text/table";
  import Dialog from "../ui/Dialog.svelte";
  import Marked from "./Marked.svelte";
  import PastTrick from "./PastTrick.svelte";

  let { scene, onbid, onclose }: { scene: Scene; onbid: (bid: BidMade) => void; onclose: () => void } =
    $props();

  const text = table.trick;
</script>

<Dialog title={table.bar.lastTrick} {onclose}>
  <PastTrick {scene} />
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
