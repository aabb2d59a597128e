import type { Component } from "svelte";

/** What every screen is given: for `#/help/oh-hell?topic=hook`, `["oh-hell"]` and `topic=hook`. */
export interface ScreenProps {
  path: string[];
  query: URLSearchParams;
}

type Screen = Component<ScreenProps> | Component<Record<string, never>>;

/** Each screen, by the first part of its address. A screen is downloaded when it is first shown. */
export const routes: Record<string, () => Promise<{ default: Screen }>> = {
  "": () => import("./menu/Menu.svelte"),
  new: () => import("./menu/NewGame.svelte"),
  rules: () => import("./rules/HouseRules.svelte"),
  help: () => import("./help/Help.svelte"),
  history: () => import("./history/History.svelte"),
  settings: () => import("./menu/Settings.svelte"),
  play: () => import("./solo/Play.svelte"),
};
