export const copy = {
  copy: "Copy",
  send: "Send",
  copied: "Copied.",
  byHand: "It is selected: copy it as you would any text.",
};
