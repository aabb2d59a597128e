import type { Moment } from "../engine/messages";

export const isMistake = ({ verdict }: Moment) => verdict === "mistake" || verdict === "blunder";

/** The best move, or one that has been shown to be as good. */
export const isRight = (moment: Moment) => !isMistake(moment) && !moment.doubtful;

export type Grade = Moment["verdict"] | "doubtful";

export const gradeOf = ({ verdict, doubtful }: Moment): Grade => (doubtful ? "doubtful" : verdict);
