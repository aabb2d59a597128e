// Lists the text under an element that is clipped, runs out of its cell, or lies on other text.
(root) => {
  // A name that is longer than this may end in an ellipsis. Nothing else may.
  const USUAL_NAME = 8;
  const faults = [];
  const pieces = [];
  const walker = document.createTreeWalker(root, NodeFilter.SHOW_TEXT);
  while (walker.nextNode()) {
    const { data, parentElement: parent } = walker.currentNode;
    const words = data.trim();
    if (!words || !parent.checkVisibility() || parent.closest(".spoken, .avatar")) continue;
    const shortened = getComputedStyle(parent).textOverflow === "ellipsis";
    const range = document.createRange();
    range.selectNodeContents(walker.currentNode);
    const boxes = shortened ? [parent.getBoundingClientRect()] : [...range.getClientRects()];
    // What has yet to be scrolled to lies on nothing.
    const foot = parent.closest(".body")?.getBoundingClientRect().bottom ?? Infinity;
    pieces.push(...boxes.filter((box) => box.top < foot).map((box) => ({ words, box, parent })));

    const clipped = parent.scrollWidth > parent.clientWidth || parent.scrollHeight > parent.clientHeight + 2;
    if (shortened && clipped && (words.length <= USUAL_NAME || /\d/.test(words)))
      faults.push(`"${words}" is shortened`);
    for (const room of [parent.closest("th, td, li, .button, header"), root]) {
      const { left, right } = (room ?? root).getBoundingClientRect();
      if (boxes.some((box) => box.left < left - 1 || box.right > right + 1))
        faults.push(`"${words}" runs out of its ${room?.localName}`);
    }
  }

  // The box of a line of text is taller than its letters.
  const touch = (a, b) =>
    Math.min(a.right, b.right) - Math.max(a.left, b.left) > 1 &&
    Math.min(a.bottom, b.bottom) - Math.max(a.top, b.top) > 0.4 * Math.min(a.height, b.height);
  pieces.forEach((one, at) => {
    for (const other of pieces.slice(at + 1))
      if (touch(one.box, other.box)) faults.push(`"${one.words}" lies on "${other.words}"`);
  });

  for (const box of [root, ...root.querySelectorAll(".body")])
    if (box.scrollWidth > box.clientWidth + 1) faults.push("it scrolls sideways");
  for (const box of root.querySelectorAll(".body:has([data-summary], [data-result]), header"))
    if (box.scrollHeight > box.clientHeight + 1)
      faults.push(`its ${box.localName} is too low for what it holds`);
  return faults;
};
