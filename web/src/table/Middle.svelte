<!-- @component All that the player only watches: the seats, the trick, a pile and any open hand. -->
<script lang="ts" module>
  /** Whether a pile keeps clear of the controls, or may lie under them. */
  export const staysInSight = (pile: Scene["middle"]): boolean => !!pile?.cards.some(Boolean);
</script>

<script lang="ts">
  import type { Snippet } from "svelte";
  import type { Event, PlayedCard, Scene, SeatScene } from "../engine/messages";
  import Arrow from "./Arrow.svelte";
  import Dealing from "./Dealing.svelte";
  import { centre, LEGIBLE, type Pose } from "./geometry";
  import { placeOf, type Layout } from "./layout";
  import OpenHand from "./OpenHand.svelte";
  import Pile from "./Pile.svelte";
  import Seat from "./Seat.svelte";
  import { isMine } from "./sides";
  import Trick from "./Trick.svelte";

  interface Props {
    scene: Scene;
    event: Event;
    layout: Layout;
    /** The seat whose hand lies face up. */
    open: SeatScene | undefined;
    gathering: boolean;
    /** A decision's tray is out, and hides the middle. Cards that lie face up stay, as they bear on it. */
    covered: boolean;
    /** Where the player last let go of a card. */
    released: (PlayedCard & { from: Pose }) | null;
    badge?: Snippet<[seat: SeatScene]>;
    onbids: (seat: number) => void;
  }

  let { scene, event, layout, open, gathering, covered, released, badge, onbids }: Props = $props();

  const pack = $derived({ ...centre(layout.middle), angle: 0, width: layout.trick[0].width * 0.85 });
  const others = $derived(scene.seats.filter(({ seat }) => !isMine(scene, seat)));
  // The scene that has a player pick the pile up no longer holds it.
  let pile = $state.raw<Scene["middle"]>(null);
  const taken = $derived(event.kind === "take" && !isMine(scene, event.seat));
  $effect.pre(() => {
    if (!taken) pile = scene.middle;
  });

  const inSight = $derived(staysInSight(pile));

  /** A card at a seat's portrait, about to appear or vanish. */
  function atSeat(seat: number): Pose {
    const box = layout.seats[placeOf(scene, seat)];
    const along = box.shape !== "level" ? box.width / 2 : box.right ? box.width - 26 : 26;
    return { x: box.x + along, y: box.y + 22, angle: -40, width: 22 };
  }

  function source({ seat, card }: PlayedCard): Pose | null {
    if (seat === scene.seat && released?.card === card) return released.from;
    if (event.kind !== "play" && seat !== scene.seat) return null;
    if (seat !== scene.seat)
      return seat === open?.seat ? { ...centre(layout.open!), angle: 0, width: 44 } : atSeat(seat);
    return event.kind === "sync" || event.kind === "undo"
      ? null
      : { ...centre(layout.hand), angle: 0, width: layout.cardWidth };
  }
</script>

{#each scene.seats as seat (seat.seat)}
  <Seat {scene} {seat} box={layout.seats[placeOf(scene, seat.seat)]} {badge} {onbids} />
{/each}

{#if open && layout.open}<OpenHand seat={open} box={layout.open} />{/if}

{#if pile && (taken || !covered || inSight)}
  <Pile {pile} at={inSight ? layout.spot : pack} takenTo={taken ? atSeat(event.seat!) : null} />
{/if}

{#if scene.arrow !== null && layout.spot.width >= LEGIBLE}
  <Arrow at={layout.spot} to={atSeat(scene.arrow)} name={scene.seats[scene.arrow].name} />
{/if}

{#if event.kind === "deal"}
  {#key scene.deal}
    <Dealing from={pack} to={others.map(({ seat }) => atSeat(seat))} cards={others[0].cards} />
  {/key}
{/if}

<Trick
  {scene}
  slotOf={(seat) => layout.trick[placeOf(scene, seat)]}
  {source}
  gatherTo={gathering && scene.trick ? atSeat(scene.trick.winner) : null}
/>
