declare module "virtual:courts" {
  /** The address of each court card's picture, by its notation. Made by scripts/courts.js. */
  const pictures: Record<string, string>;
  export default pictures;
}
