/** Addresses live in the hash, so the page works offline and under any sub-path. */

function parse() {
  const [address, query] = location.hash.slice(1).split(/\?(.*)/s);
  const [screen = "", ...path] = address.split("/").filter(Boolean);
  return { screen, path, query: new URLSearchParams(query) };
}

let current = $state.raw(parse());

// Each entry of the history knows how many of ours lie behind it, so Back never leaves the page by surprise.
let depth: number = history.state?.depth ?? 0;
history.replaceState({ ...history.state, depth }, "");

/** Called on going back past the entry that `router.cover` has made. */
let uncover: (() => void) | undefined;

function followCover() {
  depth = history.state?.depth ?? depth;
  // After a reload or a step forward, the entry is there without what it stood for.
  if (history.state?.cover && !uncover) history.back();
  else if (!history.state?.cover) uncover?.();
}

addEventListener("popstate", followCover);
followCover();

addEventListener("hashchange", () => {
  depth = history.state?.depth ?? depth + 1;
  history.replaceState({ depth }, "");
  current = parse();
});

export const router = {
  get current() {
    return current;
  },

  /** Show a screen afresh, such as `"/settings"`. With `replace`, Back skips the screen being left. */
  go(address: string, { replace = false } = {}): void {
    if (replace) history.replaceState({ depth }, "", `#${address}`);
    else history.pushState({ depth: ++depth }, "", `#${address}`);
    current = parse();
  },

  /** Change the address of the screen that is showing, so that a reload or Back finds it as it is now. */
  note(address: string): void {
    history.replaceState(history.state, "", `#${address}`);
  },

  /** While something covers the screen, Back calls `onback` and stays. Returns what to call when it has gone. */
  cover(onback: () => void): () => void {
    history.pushState({ depth: ++depth, cover: true }, "");
    uncover = onback;
    return () => {
      uncover = undefined;
      followCover();
    };
  },

  /** Return to the screen before, or to the menu if this one was opened from outside. */
  back(): void {
    if (depth > 0) history.back();
    else router.go("/", { replace: true });
  },
};
