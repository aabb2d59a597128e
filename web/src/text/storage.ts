/** Keeping the games safe from the browser, and handing over a file. */
export const text = {
  warning: "This browser may clear your games",
  fleeting: "Your games end with this address",
  title: "Keep your games safe",
  why: {
    fleeting:
      "This address ends when your host stops sharing it, and the games and scores kept here go with it.",
    apple:
      "Your games and scores are only in this browser, which may clear them if you stay away for a week.",
    other:
      "Your games and scores are only in this browser, which may clear them if the device runs short of space.",
  },
  ios: {
    lead: "On your Home Screen, Upcard keeps them. It starts empty there, so bring them with you:",
    steps: [
      "Tap Export everything, below.",
      "Tap the browser’s Share button, then Add to Home Screen.",
      "Open Upcard from its icon. Under You, then Past games, tap Import a file and choose your export.",
    ],
  },
  install:
    "They are safer once Upcard is installed as an app. Look in its menu for Install, " +
    "Add to Home screen or Add to Dock.",
  firefox: "Firefox will keep them if you allow it to.",
  ask: "Ask Firefox to keep them",
  backUp: "An export is yours to keep, and any Upcard can import it.",
  export: "Export everything",
  notExported: "The export could not be made. Try again.",
  later: "Not now",
  done: "Done",
  share: {
    title: "Your file is ready",
    about: "To keep it on this device, choose Save to Files in the list that opens.",
    open: "Save or send it",
    failed: "The list could not be opened. Try again.",
  },
};
