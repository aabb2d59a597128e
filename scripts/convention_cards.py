"""Rewrites the end of each game's page in docs/ with its convention card, from its `conventions` part."""

from pathlib import Path

from upcard.catalog import STANDARD
from upcard.guide import convention_card

DOCS = Path(__file__).parents[1] / "docs"
MARK = "<!-- What follows is written by scripts/convention_cards.py. -->\n"


def page(game: str) -> str:
    card = convention_card(STANDARD[game])
    lines = ["", "## What to expect from a computer player", ""]
    if card.promises:
        lines += [
            "This is its convention card at every level. The help gives it for your own table's rules.",
            "",
        ]
        lines += [
            "| Call | Promises |",
            "|---|---|",
            *(f"| {p.call} | {p.shows} |" for p in card.promises),
            "",
        ]
    lines += [f"- {custom}" for custom in card.customs]
    prose = (DOCS / f"{game}.md").read_text(encoding="utf-8").partition(MARK)[0]
    return prose + MARK + "\n".join(lines) + "\n"


if __name__ == "__main__":
    for name in STANDARD:
        (DOCS / f"{name}.md").write_text(page(name), encoding="utf-8")
