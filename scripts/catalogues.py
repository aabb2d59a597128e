"""Reads all the catalogues, the page's too, for the page's build and for the tests.

`python -m scripts.catalogues downloads` prints them for the build, and `types` writes the ids' types.
"""

import json
import re
import sys
from collections.abc import Iterator
from functools import cache
from pathlib import Path
from typing import Any

from fluent.syntax import FluentParser, ast
from fluent.syntax.visitor import Visitor

from upcard.words.catalogues import BASE, COMMON, catalogues

PAGE = Path(__file__).parents[1] / "web/src/words"
LANGUAGES = [BASE, *sorted({path.parent.name for path in PAGE.glob("*/*.ftl")} - {BASE})]
FOR_THE_MENU = {COMMON, "listing", "shell", "menu"}
"""The catalogues of these names are downloaded before the first screen."""
NOT_FOR_THE_PAGE = {"terminal", "report"}


def files(language: str = BASE) -> list[tuple[str, Path]]:
    """Each catalogue, with the prefix of its ids."""
    return [*catalogues(language).items(), *((p.stem, p) for p in sorted((PAGE / language).glob("*.ftl")))]


@cache
def parsed(path: Path) -> Any:
    return FluentParser(with_spans=False).parse(path.read_text(encoding="utf-8"))


def entries(path: Path) -> dict[str, Any]:
    """Its messages and terms by id. A term's begins with a hyphen."""
    found = (entry for entry in parsed(path).body if isinstance(entry, ast.Message | ast.Term))
    return {"-" * isinstance(entry, ast.Term) + entry.id.name: entry for entry in found}


@cache
def patterns(language: str = BASE) -> dict[str, Any]:
    """The text of each message, attribute and term, by ids such as "title", "title.about" and "-pack"."""
    found = {} if language == BASE else dict(patterns())
    for _, path in files(language):
        for name, entry in entries(path).items():
            found |= {name: entry.value} if entry.value else {}
            found |= {f"{name}.{each.id.name}": each.value for each in entry.attributes}
    return found


class References(Visitor):
    """The variables and the ids that a text names."""

    def __init__(self, pattern: Any) -> None:
        self.variables: set[str] = set()
        self.ids: set[str] = set()
        self.visit(pattern)

    def visit_VariableReference(self, node: Any) -> None:
        self.variables.add(node.id.name)

    def visit_MessageReference(self, node: Any) -> None:
        self.ids.add(node.id.name + (f".{node.attribute.name}" if node.attribute else ""))

    def visit_TermReference(self, node: Any) -> None:
        self.ids.add(f"-{node.id.name}")


def blanks(id: str, language: str = BASE) -> set[str]:
    """The values that a message needs. It shares them with the messages that it refers to, but not terms."""
    named = References(patterns(language)[id])
    return named.variables.union(*(blanks(other, language) for other in named.ids if other[0] != "-"))


def downloads() -> Iterator[tuple[str, str]]:
    for language in LANGUAGES:
        paths = [path for _, path in files(language) if path.stem not in NOT_FOR_THE_PAGE]
        for part, is_first in (("first", True), ("rest", False)):
            texts = (p.read_text(encoding="utf-8") for p in paths if (p.stem in FOR_THE_MENU) == is_first)
            yield f"{language}-{part}", re.sub(r"(?m)^(#.*)?\n", "", "\n".join(texts))


def types() -> Iterator[str]:
    yield 'import type { Value } from "./bundle";\nexport interface Ids {'
    for id in patterns():
        values = "; ".join(f'"{name}": Value' for name in sorted(blanks(id)))
        yield f'  "{id}": {f"{{ {values} }}" if values else "null"};'
    yield "}"


if __name__ == "__main__":
    if sys.argv[1] == "types":
        (PAGE / "ids.d.ts").write_text("\n".join(types()), encoding="utf-8")
    else:
        print(json.dumps(dict(downloads())))
