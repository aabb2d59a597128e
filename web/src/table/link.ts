import type { Act, Finish, Undo, Update } from "../engine/messages";

export type Request = Act | Undo | Finish;

/** A slow game's update for someone who is back: the table as they left it, and then what they missed. */
export const isRecap = ({ frames }: Update): boolean => frames.length > 1 && frames[0].event.kind === "sync";

/** All that the table knows of where its game is played: in a worker, or on a server. */
export interface TableLink {
  /** Several people take turns at the screen, so the first update is what one of them has missed. */
  readonly shared?: boolean;
  /** Give the listener each update, starting with one that has `about` and `sheet`. Returns how to stop. */
  subscribe(listener: (update: Update) => void): () => void;
  /**
   * Resolves once the listener has the answer, or at once if the request was stale. Until then a played
   * card lies on the table. Rejects with a message for the player.
   */
  send(request: Request): Promise<void>;
  /** A request that had no answer when the page was last closed. The table makes it again. */
  unanswered?(): Request | undefined;
  /** Every frame up to this revision has been shown, and any summary read: the next bot may think. */
  shown?(revision: number): void;
}
