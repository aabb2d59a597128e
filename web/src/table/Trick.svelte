<!-- @component The cards played to a trick. Each flies in from its player, and all leave for the winner. -->
<script lang="ts">
  import { untrack } from "svelte";
  import Card from "../cards/Card.svelte";
  import { JOKER } from "../cards/notation";
  import Suit from "../cards/Suit.svelte";
  import type { PlayedCard, Scene } from "../engine/messages";
  import { shownName } from "../players";
  import { settings } from "../settings.svelte";
  import { t } from "../words/words.svelte";
  import { cardFont, SMALL_CARD, toPose, type Pose } from "./geometry";
  import type { Slot } from "./ring";

  interface Props {
    scene: Scene;
    /** Each seat's place in the ring. */
    slotOf: (seat: number) => Slot;
    /** Where a card comes from, or null if it just appears. */
    source: (play: PlayedCard) => Pose | null;
    /** Where the cards are going, while the winner gathers them. */
    gatherTo: Pose | null;
  }

  let { scene, slotOf, source, gatherTo }: Props = $props();

  const { trick } = $derived(scene);
  const winning = $derived(trick && trick.plays.length > 1 ? trick.winner : null);
  // With more players the cards overlap, and only a corner's index is sure to show.
  const plain = $derived(
    (settings.large || slotOf(scene.seat).width < SMALL_CARD) && scene.seats.length <= 4,
  );
</script>

<div role="group" aria-label={t("felt-trick-label")}>
  {#each trick?.plays ?? [] as play, turn (play.card)}
    {const pose = $derived(slotOf(play.seat))}
    {const from = untrack(() => source(play))}
    {const best = $derived(play.seat === winning)}
    <div
      class={["place", { arriving: from, leaving: gatherTo, best, complete: trick?.complete }]}
      style:transform={toPose(gatherTo ?? pose, pose.width)}
      style:--from={from && toPose(from, pose.width)}
      style:z-index={gatherTo && best ? 29 : pose.layer}
      role="img"
      aria-label={t("felt-trick-played", {
        name: shownName(scene.seats[play.seat].name),
        card: play.card,
        led: turn === 0,
        winning: best,
      })}
      data-played={play.card}
    >
      <div class="face" style:font-size={cardFont(pose.width)} data-part="trick">
        <Card card={play.card} {plain} jumbo={settings.large} silent />
        {#if turn === 0 && play.card === JOKER && trick?.led && trick.led !== scene.trumps}
          <span class="calls paper"><Suit suit={trick.led} /></span>
        {/if}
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
    transition: transform calc(0.3s * var(--pace)) var(--ease);
  }
  .arriving {
    animation: arrive calc(0.3s * var(--pace)) var(--ease);
  }
  .leaving {
    opacity: 0;
    transition:
      transform calc(0.32s * min(var(--pace), 1.2)) cubic-bezier(0.5, 0, 0.6, 1),
      opacity calc(0.1s * var(--pace)) calc(0.2s * min(var(--pace), 1.2));
  }
  .face {
    position: relative;
  }
  .best .face::after,
  .complete .face::after {
    content: "";
    position: absolute;
    inset: 0;
    border-radius: 0.42em;
    background: #0a241c2e;
    /* A card is marked only once it has landed. */
    animation: mark calc(0.2s * var(--pace)) calc(0.3s * var(--pace)) backwards;
  }
  .place.best .face::after {
    background: none;
    box-shadow:
      0 0 0 0.22em var(--gold),
      0 0 0.9em #f2c66180;
  }
  .calls {
    position: absolute;
    top: 0.1em;
    right: 0.1em;
    display: grid;
    padding: 0.2em;
    border-radius: 50%;
    background: #f9dc8c;
    font-size: 1.3em;
  }
  @keyframes mark {
    from {
      opacity: 0;
    }
  }
  @keyframes arrive {
    from {
      transform: var(--from);
    }
  }
</style>
