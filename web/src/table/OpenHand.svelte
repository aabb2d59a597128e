<!-- @component Another player's cards, face up on the table. -->
<script lang="ts">
  import CardRow from "../cards/CardRow.svelte";
  import type { SeatScene } from "../engine/messages";
  import { shownName } from "../players";
  import { t } from "../words/words.svelte";
  import { cardFont, onBox, TALL, type Box } from "./geometry";

  let { seat, box }: { seat: SeatScene; box: Box } = $props();

  const CAPTION = 20;
  const width = $derived(Math.min((box.height - CAPTION) / TALL, box.width / 4.3));
</script>

<figure style={onBox(box)} data-part="open">
  <div style:font-size={cardFont(width)}>
    <CardRow cards={seat.shown.map(({ card }) => card)} step={2.6} />
  </div>
  <figcaption>{t("felt-seat-open-hand", { name: shownName(seat.name) })}</figcaption>
</figure>

<style>
  figure {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    align-content: center;
    margin: 0;
  }
  figcaption {
    font-weight: 650;
    line-height: 1.25;
    text-align: center;
    white-space: nowrap;
  }
</style>
