/** What the page says about itself: loading, storage and being offline. */
export const shell = {
  loading: {
    rules: "Fetching the cards",
    starting: "Shuffling",
    bots: "Fetching the computer players",
    coach: "Fetching the coach",
    once: "This is downloaded only once.",
    stalled: "The download was interrupted. Trying again…",
  },
  cannotStart: {
    "no-webassembly": {
      cause: "This browser has WebAssembly turned off, and the computer players need it.",
      remedy:
        "On an iPhone, iPad or Mac the usual cause is Lockdown Mode. You can turn that off for this site " +
        "alone, under Website Settings in Safari’s page menu. A friends’ table works without it.",
      button: "Try again",
    },
    outdated: {
      cause: "Upcard has been updated since this page was opened.",
      remedy: "Load the new version to go on. Your games are safe.",
      button: "Load the new version",
    },
    "too-slow": {
      cause: "Upcard has not started after a minute.",
      remedy: "Check the connection, and close other tabs and apps to free some memory. Your games are safe.",
      button: "Try again",
    },
    fault: {
      cause: "Upcard was downloaded, but this browser could not start it.",
      remedy: "Close other tabs and apps to free some memory, or update the browser. Your games are safe.",
      button: "Try again",
    },
  },
  storage: {
    full: "This browser’s storage is full. You can play on, but the game is not being saved.",
    blocked: "This browser is blocking storage. You can play on, but the game is not being saved.",
  },
  offline: {
    ready: "Works offline",
    copying: "Getting ready to work offline…",
    update: "A new version is ready.",
    updateNow: "Update",
    otherTabs: "Close Upcard’s other tabs, then update.",
  },
  broken: {
    title: "That did not work",
    download: "This part of the page could not be downloaded. Check the connection. Your games are safe.",
    outdated: "Upcard has been updated since this page was opened. Try again to load the new version.",
    fault: "Something went wrong on this screen. Your games are safe.",
    unknown: "There is nothing at this address. The link may have been cut short.",
    retry: "Try again",
    menu: "Go to the menu",
  },
};
