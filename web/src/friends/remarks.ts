import type { Reaction, Remark } from "../engine/messages";

export const EMOJI: Record<Reaction, string> = {
  "well-played": "👏",
  thanks: "🙏",
  oops: "🙈",
  ouch: "😖",
  laugh: "😄",
  "good-game": "🤝",
};

export const isReaction = (what: Remark["what"]): what is Reaction => what in EMOJI;
