/** How a past game is described. */
import type { PastGame } from "../engine/messages";
import { NAMELESS, shownName } from "../players";
import { asScore, withCommas } from "../words/formats";
import { t } from "../words/words.svelte";

export function outcomeOf({ winners, seat, teams, place }: PastGame): string {
  if (!winners.length) return t("games-outcome-unfinished");
  if (winners.includes(seat))
    return winners.length > teams[0].length ? t("games-outcome-shared") : t("games-outcome-won");
  if (teams.length === 2) return t("games-outcome-lost");
  return t("games-outcome-placed", { place, sides: teams.length });
}

export function ownerOf({ players, seat }: PastGame): string {
  const { name, bot } = players[seat];
  return bot || name === NAMELESS ? t("games-not-yours") : t("games-owner", { name: shownName(name) });
}

/** The player's score, and where there are just two sides, the other's. */
export function scoresOf({ teams, seat, scores }: PastGame): string[] {
  const others = teams.length === 2 ? teams.filter((team) => !team.includes(seat)) : [];
  return [[seat], ...others].map(([member]) => asScore(scores[member]));
}

/** How much of a game was played by someone who came late or left early. */
export const partPlayed = ({ own_deals: own, deals }: PastGame) =>
  typeof own === "number" && own < deals ? t("games-part-played", { own, deals }) : "";

export const helpTaken = ({ hints, undos }: { hints: number; undos: number }) =>
  withCommas(hints && t("games-hints", { hints }), undos && t("games-undos", { undos }));
