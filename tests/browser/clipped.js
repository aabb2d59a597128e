// Lists the words on a screen that run out of the window or of their box, or lie in a box that scrolls sideways.
() => {
  const faults = [];
  const name = (element) =>
    `${element.localName} "${element.textContent.trim().slice(0, 30)}"`;
  if (
    document.documentElement.scrollWidth >
    visualViewport.width * visualViewport.scale + 1
  )
    faults.push("the page scrolls sideways");

  const texts = document.createTreeWalker(
    document.querySelector(".screen, main"),
    NodeFilter.SHOW_TEXT,
  );
  while (texts.nextNode()) {
    const element = texts.currentNode.parentElement;
    // A deal's decisions are a strip that is meant to be swiped. A seat and a chart shorten a long name.
    const skipped = element.closest(
      ".spoken, .card, .avatar, svg, textarea, option, nav:has([aria-current]), [data-seat] bdi, svg ~ bdi[aria-hidden]",
    );
    const seen =
      element.checkVisibility() &&
      getComputedStyle(element).clipPath !== "inset(50%)";
    if (skipped || !seen || !texts.currentNode.data.trim()) continue;
    const range = document.createRange();
    range.selectNodeContents(texts.currentNode);
    const words = range.getBoundingClientRect();
    for (let holder = element; holder; holder = holder.parentElement) {
      const { display, overflowX, backgroundColor } = getComputedStyle(holder);
      const edged =
        overflowX !== "visible" || backgroundColor !== "rgba(0, 0, 0, 0)";
      if (
        ["inline", "contents"].includes(display) ||
        !(edged || holder === element)
      )
        continue;
      const { left, right } = holder.getBoundingClientRect();
      if (words.left < left - 1 || words.right > right + 1) {
        faults.push(`${name(element)} runs out of its ${holder.localName}`);
        break;
      }
    }
  }

  const plates = [...document.querySelectorAll("[data-seat] .plate")].map(
    (plate) => plate.getBoundingClientRect(),
  );
  const meet = (a, b) =>
    a !== b &&
    a.left < b.right &&
    b.left < a.right &&
    a.top < b.bottom &&
    b.top < a.bottom;
  if (plates.some((one) => plates.some((other) => meet(one, other))))
    faults.push("two seats overlap");
  return [...new Set(faults)];
};
