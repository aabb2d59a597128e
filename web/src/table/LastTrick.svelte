<!-- @component What a player may ask to see again: the last trick, the bidding, and cards that changed hands. -->
<script lang="ts">
  import Card from "../cards/Card.svelte";
  import type { BidMade, Scene } from "../engine/messages";
  import { shownName } from "../players";
  import Dialog from "../ui/Dialog.svelte";
  import { say, t } from "../words/words.svelte";
  import Marked from "./Marked.svelte";
  import PastTrick from "./PastTrick.svelte";

  let { scene, onbid, onclose }: { scene: Scene; onbid: (bid: BidMade) => void; onclose: () => void } =
    $props();
</script>

<Dialog title={t("felt-bar-last-trick")} {onclose}>
  <PastTrick {scene} />
  {#if scene.bids.length}
    <h3>{t("felt-trick-bidding")}</h3>
    <ol class="calls">
      {#each scene.bids as bid, turn (turn)}
        <li>
          <button type="button" onclick={() => onbid(bid)}>
            <bdi>{shownName(scene.seats[bid.seat].name)}</bdi>
            <b><Marked text={bid.text} spoken={bid.spoken} /></b>
          </button>
        </li>
      {/each}
    </ol>
    <small class="muted">{t("felt-promises-invitation")}</small>
  {/if}
  <div class="piles">
    {#each scene.recalled as { name, cards }, pile (pile)}
      <div>
        <h3><bdi>{say(name)}</bdi></h3>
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
