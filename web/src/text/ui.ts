export const ui = {
  back: "Back",
  close: "Close",
  cancel: "Cancel",
  negate: (whose: string) => `Plus or minus: ${whose}`,
};
