import pictures from "virtual:courts";

const AFTER_MS = 1500;

/** Fetch the court cards once the table is drawn, so that none lands blank. Returns how to call it off. */
export function fetchCourts(): () => void {
  const timer = setTimeout(() => Object.values(pictures).forEach((src) => (new Image().src = src)), AFTER_MS);
  return () => clearTimeout(timer);
}
