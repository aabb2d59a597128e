"""Finds whatever on the table scrolls, overlaps, is cut off or is too small to tap or to read."""

from pathlib import Path

CROWDING = (Path(__file__).parent / "crowding.js").read_text()
SMALL_TYPE = (Path(__file__).parent / "small_type.js").read_text()
SETTLED = """async () => {
    await document.fonts.ready;
    for (let frame = 0; frame < 2; frame++) await new Promise(requestAnimationFrame);
    await Promise.allSettled(document.getAnimations().map((animation) => animation.finished));
}"""


def crowding(page, size, **notch):
    page.set_viewport_size({"width": size[0], "height": size[1]})
    page.wait_for_function("width => innerWidth === width", arg=size[0])
    page.evaluate(SETTLED)
    return page.evaluate(CROWDING, notch) + page.evaluate(SMALL_TYPE)


def at_sizes(page, name, sizes):
    """Ends at the first of the sizes."""
    return [f"{name} at {size}: {fault}" for size in reversed(sizes) for fault in crowding(page, size)]
