/** Addresses live in the hash, so the page works offline and under any sub-path. */

function parse(hash: string) {
  const url = new URL(hash.replace(/^#\/*/, "/"), "https://upcard.invalid");
  const [screen = "", ...path] = url.pathname.split("/").filter(Boolean);
  return { hash, screen, path, query: url.searchParams };
}

let current = $state.raw(parse(location.hash));
let cameFromHere = false;

addEventListener("hashchange", () => {
  cameFromHere = true;
  current = parse(location.hash);
});

export const router = {
  get current() {
    return current;
  },

  /** Show a screen, such as `"/settings"`. With `replace`, Back skips the screen being left. */
  go(address: string, { replace = false } = {}): void {
    if (replace) location.replace(`#${address}`);
    else location.hash = address;
  },

  /** Return to the screen before, or to the menu if this one was opened from outside. */
  back(): void {
    if (cameFromHere) history.back();
    else router.go("/", { replace: true });
  },
};
