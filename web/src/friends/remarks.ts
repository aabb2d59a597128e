import type { Reaction, Remark } from "../engine/messages";
import { text } from "../text/friends";

export const isReaction = (what: Remark["what"]): what is Reaction => what in text.reactions;
