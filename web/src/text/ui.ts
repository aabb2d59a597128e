export const ui = {
  back: "Back",
  close: "Close",
  cancel: "Cancel",
};
