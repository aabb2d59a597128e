// Measures how a screen uses its window: the share of the width that its panels span, whether any two of them
// stand side by side, and the letters in its longest line of prose.
() => {
  const panels = [
    ...document.querySelectorAll("main :is(section, fieldset, .standings)"),
  ]
    .map((panel) => panel.getBoundingClientRect())
    .filter(({ width }) => width);
  const edges = panels.flatMap(({ left, right }) => [left, right]);
  const beside = (a, b) =>
    a.right <= b.left && a.top < b.bottom && b.top < a.bottom;

  const letters = [...document.querySelectorAll("main p")].map((prose) => {
    const range = document.createRange();
    range.selectNodeContents(prose);
    const lines = new Set([...range.getClientRects()].map(({ top }) => top))
      .size;
    return lines && prose.innerText.length / lines;
  });
  return {
    span: (Math.max(...edges) - Math.min(...edges)) / innerWidth,
    stacked:
      panels.length > 1 &&
      !panels.some((one) => panels.some((other) => beside(one, other))),
    letters: Math.max(0, ...letters),
  };
};
