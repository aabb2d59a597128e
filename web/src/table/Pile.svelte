<!-- @component The cards that lie in the middle, until a player takes them. -->
<script lang="ts">
  import Card from "../cards/Card.svelte";
  import type { Pile } from "../engine/messages";
  import { withCommas } from "../words/formats";
  import { t } from "../words/words.svelte";
  import { cardFont, SMALL_CARD, toPose, type Pose } from "./geometry";

  interface Props {
    pile: Pile;
    at: Pose;
    /** Where the cards are going, once they are taken. */
    takenTo: Pose | null;
  }

  let { pile, at, takenTo }: Props = $props();

  const size = $derived(pile.cards.length);
</script>

<div
  role="img"
  aria-label={withCommas(pile.name, ...pile.cards.map((card) => card && t("shell-card", { card })))}
>
  {#each pile.cards as card, place (place)}
    {const offset = $derived(place - (size - 1) / 2)}
    {const pose = $derived({
      ...at,
      x: at.x + offset * at.width * 0.3,
      y: at.y + offset ** 2 * 1.5,
      angle: offset * 7,
    })}
    <div class={["place", { taken: takenTo }]} style:transform={toPose(takenTo ?? pose, at.width)}>
      <div style:font-size={cardFont(at.width)} data-part={takenTo ? null : "pile"}>
        <Card {card} plain={at.width < SMALL_CARD} silent />
      </div>
    </div>
  {/each}
</div>

<style>
  .place {
    position: absolute;
    top: 0;
    left: 0;
    pointer-events: none;
    transition:
      transform calc(0.5s * var(--pace)) var(--ease),
      opacity calc(0.2s * var(--pace)) calc(0.25s * var(--pace));
  }
  .taken {
    opacity: 0;
  }
</style>
