import type { Frame } from "../engine/messages";
import { settings } from "../settings.svelte";

/** The action of a card that plays itself in this frame, if the player has no choice and wants that. */
export function playsItself({ event, scene }: Frame): string | null {
  // After an undo it would only put the card straight back.
  if (scene.decision?.kind !== "card" || event.kind === "undo") return null;
  // The last card but one ends the player's choices too, but its speed would tell people that it was forced.
  const alone = scene.seats.every(({ seat, bot }) => bot || seat === scene.seat);
  const atTheEnd = scene.seats[scene.seat].cards <= (alone ? 2 : 1);
  return settings.playForced || (settings.playLast && atTheEnd) ? scene.decision.forced : null;
}
