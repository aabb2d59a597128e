<!-- @component For a watcher, the near seat's cards: face down, unless they are laid open for everyone. -->
<script lang="ts">
  import CardRow from "../cards/CardRow.svelte";
  import type { SeatScene } from "../engine/messages";
  import { shownName } from "../players";
  import { t } from "../words/words.svelte";
  import { cardFont, onBox, TALL, type Box } from "./geometry";
  import OpenHand from "./OpenHand.svelte";

  let { seat, box }: { seat: SeatScene; box: Box } = $props();

  const width = $derived(Math.min((0.7 * box.height) / TALL, box.width / 5));
</script>

{#if seat.shown.length}
  <OpenHand {seat} {box} />
{:else if seat.cards}
  <div
    class="near"
    style={onBox(box)}
    role="img"
    aria-label={t("felt-seat-holds", { name: shownName(seat.name), cards: seat.cards })}
    data-part="near"
  >
    <div style:font-size={cardFont(width)} aria-hidden="true">
      <CardRow cards={Array(seat.cards).fill(null)} step={1.6} />
    </div>
  </div>
{/if}

<style>
  .near {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    align-content: center;
  }
</style>
