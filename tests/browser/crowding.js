// Lists whatever on the table scrolls, overlaps, is cut off or is too small to tap.
({ top = 0, right = 0, bottom = 0, left = 0 }) => {
  // A card's box is a little larger than the card, because cards lie at an angle.
  const SLACK = 3;
  const faults = [];
  const box = (element) => element.getBoundingClientRect();
  const name = (element) =>
    `${element.dataset.part ?? element.localName} "${element.ariaLabel ?? element.textContent.trim().slice(0, 30)}"`;
  const overlap = (a, b) =>
    Math.min(a.right, b.right) - Math.max(a.left, b.left) > SLACK &&
    Math.min(a.bottom, b.bottom) - Math.max(a.top, b.top) > SLACK;
  const within = (a, b) =>
    a.left > b.left - 1 && a.right < b.right + 1 && a.top > b.top - 1 && a.bottom < b.bottom + 1;
  const all = (selector, root = document) => [...root.querySelectorAll(selector)];

  const page = document.documentElement;
  if (page.scrollHeight > innerHeight || page.scrollWidth > innerWidth) faults.push("the page scrolls");

  const safe = { top, left, right: innerWidth - right, bottom: innerHeight - bottom };
  // Some parts hide to make way for a note. Without one, even a hidden part must have its own room.
  const seen = (element) =>
    !document.querySelector("[data-note]") ||
    element.checkVisibility({ opacityProperty: true, visibilityProperty: true });
  const parts = all("main [data-part], main .icon-button:not([data-part] *)").filter(seen);
  for (const part of parts) {
    // A low window cuts off the foot of a hand's front row. Its index and its button must still show.
    const room = part.dataset.part === "hand" ? { ...safe, bottom: Infinity } : safe;
    if (!within(box(part), room)) faults.push(`${name(part)} is off the screen`);
    for (const other of parts.slice(parts.indexOf(part) + 1)) {
      const fanned =
        part.dataset.part === other.dataset.part && ["hand", "trick", "pile"].includes(part.dataset.part);
      if (!fanned && overlap(box(part), box(other))) faults.push(`${name(part)} overlaps ${name(other)}`);
    }
  }

  for (const piece of all("[data-part=seat] :is(.chip, .dealer, .face-up, [data-tricks])").filter(seen)) {
    if (!within(box(piece), safe)) faults.push(`${name(piece)} is off the screen`);
    for (const part of parts.filter((part) => !part.contains(piece))) {
      if (overlap(box(piece), box(part))) faults.push(`${name(piece)} overlaps ${name(part)}`);
    }
  }

  for (const button of all("main button")) {
    const { width, height } = box(button);
    if (Math.min(width, height) < 24) faults.push(`${name(button)} is too small`);
    if (!within(box(button), safe)) faults.push(`${name(button)} is off the screen`);
    if (button.dataset.card && width * height < 2200) faults.push(`${name(button)} shows too little`);
  }

  for (const element of all(
    ":is(main, dialog) :is(h2, p, bdi, th, td, button, figcaption):not(.spoken, .spoken *)",
  )) {
    if (element.clientWidth && element.scrollWidth > element.clientWidth + 1)
      faults.push(`${name(element)} is cut off`);
  }

  for (const body of all("dialog .body:has([data-summary], [data-result])")) {
    if (body.scrollHeight > body.clientHeight + 1) faults.push("the dialog scrolls");
  }
  return faults;
};
