"""Finds whatever on the table scrolls, overlaps, is covered, cut off or too small to tap or to read."""

from pathlib import Path

CROWDING = (Path(__file__).parent / "crowding.js").read_text()
CLIPPED = (Path(__file__).parent / "clipped.js").read_text()
CUT_OFF = (Path(__file__).parent / "cut_off.js").read_text()
COVERED = (Path(__file__).parent / "covered.js").read_text()
SMALL_TYPE = (Path(__file__).parent / "small_type.js").read_text()
# It counts frames in which all is still. A spinner never ends, so it is not waited for.
_STILL = """(frames) => {
    const moving = document.getAnimations().some(
        ({ playState, effect }) => playState === "running" && effect.getComputedTiming().endTime < Infinity,
    );
    frames.still = moving || document.fonts.status === "loading" ? 0 : frames.still + 1;
    return frames.still > 2;
}"""


def settle(page):
    """Unlike a promise that is awaited in the page, this gives up in time."""
    page.wait_for_function(_STILL, arg={"still": 0})


def crowding(page, size, **notch):
    page.set_viewport_size({"width": size[0], "height": size[1]})
    page.wait_for_function("width => innerWidth === width", arg=size[0])
    settle(page)
    return page.evaluate(CROWDING, notch) + page.evaluate(COVERED) + page.evaluate(SMALL_TYPE)


def at_sizes(page, name, sizes):
    """Ends at the first of the sizes."""
    return [f"{name} at {size}: {fault}" for size in reversed(sizes) for fault in crowding(page, size)]
