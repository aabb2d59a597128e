import type { Moment } from "../engine/messages";

export const isMistake = ({ verdict }: Moment) => verdict === "mistake" || verdict === "blunder";
