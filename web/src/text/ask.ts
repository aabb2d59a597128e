/** Asking the coach about a hand. The prompts are worded by the engine. */
import { dealTitle } from "../games";

export const text = {
  title: "Ask the coach",
  players: "Players",
  turned: "Turned",
  changing: "Tap the card to take out",
  dealer: "Who dealt",
  kind: (game: string) => `This ${dealTitle(game).toLowerCase()}`,
  scores: "Scores before it, if they matter",
  hand: "Your hand",
  changeHand: "Change a card",
  type: "Or type them",
  example: "Or type: AS, 10h, queen of clubs",
  add: "Add",
  whole: "That is all",
  soFar: "So far",
  takeBack: "Take back the last thing",
  leftOut: (why: string) => `What no longer fits is left out. ${why} The arrow brings it back.`,
  fresh: "Start again",
  assumed: (dealer: string) => `Dealer: ${dealer}`,
  follow: "I did that",
  playOut: "Play it out",
  forced: "You have only one choice here.",
  figures: "The figures",
  share: {
    title: "Share this hand",
    about: "Anyone who opens this link sees your cards and the play so far, and gets the coach’s advice.",
    label: "The link",
  },
};
