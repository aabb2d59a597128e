import { on } from "svelte/events";

/** Less than this is one of the browser's own bars. */
const LEAST_KEYBOARD = 120;

/**
 * A phone's keyboard lies over the window, and leaves its size alone. While `wanted`, this tells the table how
 * much is hidden, so that it fits what is left.
 */
export function clearOfKeyboard(wanted: () => boolean): { readonly up: boolean } {
  let up = $state(false);

  $effect(() => {
    const seen = window.visualViewport;
    if (!seen || !wanted()) return;
    const { style } = document.documentElement;

    function fit(isUp: boolean) {
      up = isUp;
      style.setProperty("--hidden-above", isUp ? `${seen!.offsetTop}px` : "");
      style.setProperty("--hidden-below", isUp ? `${hidden() - seen!.offsetTop}px` : "");
    }
    const hidden = () => document.documentElement.clientHeight - seen.height;
    // Someone who has zoomed in sees less of the window too, and wants the table left as it is.
    const follow = () => fit(seen.scale < 1.01 && hidden() > LEAST_KEYBOARD);

    const stops = ["resize", "scroll"].map((event) => on(seen, event, follow));
    follow();
    return () => {
      for (const stop of stops) stop();
      fit(false);
    };
  });

  return {
    get up() {
      return up;
    },
  };
}
