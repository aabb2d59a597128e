export const text = {
  names: { casual: "Casual", club: "Club", strong: "Strong", expert: "Expert" } as Record<string, string>,
  /** Each fits on one line of a narrow phone, so that nothing moves when another is chosen. */
  about: {
    casual: "A decent family player.",
    club: "Sound, but slips now and then.",
    strong: "Counts cards, and seldom errs.",
    expert: "The best. It searches ahead.",
  } as Record<string, string>,
  mixed: "Each seat has its own level.",
};
