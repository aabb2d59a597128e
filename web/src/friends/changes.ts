import type { Company } from "../engine/messages";
import { t } from "../words/words.svelte";

export const turnLength = (seconds: number) =>
  seconds % 60
    ? t("friends-timer-seconds", { seconds })
    : t("friends-timer-minutes", { minutes: seconds / 60 });

const rulesOf = ({ table }: Company) => JSON.stringify([table.title, table.preset, table.options]);

/** What to tell a player of a change that someone else has made, or of a timer that they arrive to. */
export function whatChanged(before: Company | undefined, after: Company): string | undefined {
  const { table, seat } = after;
  // A watcher makes no move, and sees the timer at the seats.
  if (seat === null && table.status !== "lobby") return undefined;
  const timer = table.turn_seconds
    ? t("friends-changes-timer-on", { time: turnLength(table.turn_seconds) })
    : undefined;
  if (!before) return table.status === "playing" ? timer : undefined;
  // A game that was finished meanwhile is the one that the table now follows.
  if (before.table.status === "playing" && table.status === "lobby" && table.follows === before.table.follows)
    return t("friends-changes-abandoned");
  if (table.slow && !before.table.slow) return `${t("friends-slow-set")} ${t("friends-slow-hint")}`;
  if (before.table.slow && !table.slow) return timer ?? t("friends-slow-no-more");
  if (table.turn_seconds !== before.table.turn_seconds) return timer ?? t("friends-changes-timer-off");
  if (rulesOf(after) !== rulesOf(before))
    return t("friends-changes-rules", { title: table.title, players: table.seats.length });
  const swapper =
    before.seat !== null && seat !== null && seat !== before.seat && table.seats[before.seat].name;
  return swapper ? t("friends-changes-swapped", { name: swapper }) : undefined;
}
