// Notes every text that the page shows or has read out, however briefly.
{
  const ATTRIBUTES = ["aria-label", "title", "placeholder", "alt"];
  const shown = new Set();

  function note(node) {
    if (node instanceof Text) {
      // A face may be a name's initial.
      if (!node.parentElement?.closest("script, style, .avatar")) shown.add(node.data);
    } else if (node instanceof Element) {
      for (const name of ATTRIBUTES) shown.add(node.getAttribute(name) ?? "");
      if (node instanceof HTMLTextAreaElement) shown.add(node.value);
      node.childNodes.forEach(note);
    }
  }

  function noteChanges(changes) {
    for (const { type, target, addedNodes } of changes)
      (type === "childList" ? addedNodes : [target]).forEach(note);
  }

  const observer = new MutationObserver(noteChanges);
  // The page's own scripts run after this, and what the HTML holds is for a reader without them.
  document.addEventListener(
    "readystatechange",
    () =>
      observer.observe(document, {
        subtree: true,
        childList: true,
        characterData: true,
        attributeFilter: ATTRIBUTES,
      }),
    { once: true },
  );

  window.shownSinceAsked = () => {
    noteChanges(observer.takeRecords());
    const texts = [...shown];
    shown.clear();
    return texts;
  };
}
