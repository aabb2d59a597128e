// Lists the indices that something covers, and the table's words that are clipped or lie on other words.
() => {
  const faults = [];
  if (document.querySelector("dialog[open]")) return faults;
  const all = (selector) => [...document.querySelectorAll(selector)];

  // Pictures take no taps, so the browser would not say which of them is on top.
  const solid = ".card, .mark, [data-part=panel], [data-note], [data-part=status]";
  const sheet = new CSSStyleSheet();
  sheet.replaceSync(`${solid} { pointer-events: auto !important }`);
  document.adoptedStyleSheets = [sheet];
  const indices = all("[data-part=hand] [data-index]");
  if (!document.querySelector("[data-note]")) indices.push(...all("[data-part=trick] [data-index]"));
  for (const index of indices) {
    const { x, y, width, height } = index.getBBox();
    // The box of the rank's type reaches above its ink, and above the card.
    const corners = [x + 1, x + width - 1].flatMap((across) =>
      [Math.max(y, 8), y + height - 1].map((down) => new DOMPoint(across, down)),
    );
    const shown = corners
      .map((corner) => corner.matrixTransform(index.getScreenCTM()))
      .every(({ x, y }) => document.elementsFromPoint(x, y).find((at) => at.matches(solid))?.contains(index));
    if (!shown) faults.push(`the ${index.closest(".card").ariaLabel} has its index covered`);
  }
  document.adoptedStyleSheets = [];

  // News and refusals float over the table for a moment, on a ground of their own.
  const lines = all("main .stage :not(.card *, .spoken, .spoken *, .avatar *, [data-news], [data-refusal])")
    .filter((element) => element.checkVisibility({ opacityProperty: true, visibilityProperty: true }))
    .flatMap((element) => [...element.childNodes])
    .filter((node) => node instanceof Text && node.data.trim())
    .flatMap((node) => {
      const range = document.createRange();
      range.selectNodeContents(node);
      return [...range.getClientRects()].map(({ left, right, top, bottom, height }) => {
        const leading = height / 5;
        return { node, left, right, top: top + leading, bottom: bottom - leading };
      });
    });
  const frameOf = (node) => node.parentElement.closest("h1, bdi, button, [data-part=status], main");
  // The heading leaves out whole the later facts that it has no room for.
  const leftOut = ({ node, top }) =>
    node.parentElement.closest(".fact + .fact") && top > frameOf(node).getBoundingClientRect().bottom;
  const inSight = lines.filter((line) => !leftOut(line));
  for (const [place, line] of inSight.entries()) {
    const frame = frameOf(line.node).getBoundingClientRect();
    const words = `"${line.node.data.trim()}"`;
    const beyond = Math.max(
      frame.left - line.left,
      line.right - frame.right,
      frame.top - line.top,
      line.bottom - frame.bottom,
    );
    if (beyond > 1) faults.push(`${words} is cut off`);
    for (const other of inSight.slice(place + 1)) {
      const across = Math.min(line.right, other.right) - Math.max(line.left, other.left);
      const down = Math.min(line.bottom, other.bottom) - Math.max(line.top, other.top);
      if (across > 1 && down > 1) faults.push(`${words} lies on "${other.node.data.trim()}"`);
    }
  }
  return faults;
};
