/** What the page says about itself: loading, storage and being offline. */
export const shell = {
  loading: {
    rules: "Fetching the cards",
    starting: "Shuffling",
    bots: "Fetching the computer players",
    once: "This is downloaded only once.",
    stalled: "The download was interrupted. Trying again…",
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
    fault: "Something went wrong on this screen. Your games are safe.",
    unknown: "There is nothing at this address. The link may have been cut short.",
    retry: "Try again",
    menu: "Go to the menu",
  },
};
