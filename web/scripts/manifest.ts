/** How the app is named in a tab, in a search result and on a home screen. */
export const manifest = { name: "Upcard", short_name: "Upcard", lang: "en" };

export function head(titles: string[]) {
  const games = new Intl.ListFormat("en-GB").format(titles);
  return {
    title: `${manifest.name}: ${games}`,
    description: `Play ${games} by your own house rules, with friends or strong computer players. Free, and works offline.`,
  };
}
