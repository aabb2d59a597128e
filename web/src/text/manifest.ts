/** How the installed app is named on a home screen. */
export const manifest = {
  name: "Upcard",
  short_name: "Upcard",
  description: "Oh Hell and Five Hundred against strong computer players. Free, and works offline.",
  lang: "en",
};
