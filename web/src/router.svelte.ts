/** Addresses live in the hash, so the page works offline and under any sub-path. */

function parse() {
  const [address, query] = location.hash.slice(1).split(/\?(.*)/s);
  const [screen = "", ...path] = address.split("/").filter(Boolean);
  return { screen, path, query: new URLSearchParams(query) };
}

let current = $state.raw(parse());

// Each entry of the history knows how many of ours lie behind it, so Back never leaves the page by surprise.
let depth: number = history.state?.depth ?? 0;
history.replaceState({ depth }, "");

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

  /** Return to the screen before, or to the menu if this one was opened from outside. */
  back(): void {
    if (depth > 0) history.back();
    else router.go("/", { replace: true });
  },
};
