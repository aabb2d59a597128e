"""A language for tests alone: English with every letter accented, and every word a third longer.

It takes the place of the American downloads. So a plain letter on a screen has come from no catalogue.
"""

import json
import re
from functools import cache
from pathlib import Path
from string import ascii_lowercase

from fluent.syntax import ast, parse, serialize
from fluent.syntax.visitor import Transformer

from scripts.catalogues import downloads, patterns
from upcard.words.catalogues import BASE

FIXED_ROOM = {"felt-no-trumps-mark"}
"""These grow no longer. A comment in the catalogue tells a translator how little room each has."""

_LETTERS = "áþçďéƒğĥíĵķļḿñóṕǫřšţúṽŵẋýž"
_ACCENTS = str.maketrans(ascii_lowercase + ascii_lowercase.upper(), _LETTERS + _LETTERS.upper())
_WORD = re.compile(r"(?P<card>\[\w\w\])|[A-Za-z]+")
# The browser supplies the "and" of a list. In Greek that has no plain letters.
_GREEK_LISTS = """Intl.ListFormat = class extends Intl.ListFormat {
    constructor(language, options) { super("el", options); }
};"""


def accented(text, growth=1 / 3):
    """A word grows by saying its last letters again. A marked card stays as it is."""

    def longer(word):
        return word + word[len(word) - round(len(word) * growth) :]

    return _WORD.sub(lambda found: found["card"] or longer(found[0]).translate(_ACCENTS), text)


class _Accenting(Transformer):
    growth = 1 / 3

    def visit_Message(self, node):
        self.growth = 0 if node.id.name in FIXED_ROOM else _Accenting.growth
        return self.generic_visit(node)

    def visit_TextElement(self, node):
        return ast.TextElement(accented(node.value, self.growth))

    def visit_NamedArgument(self, node):
        """`JOIN` may put words between its items."""
        if node.name.name == "by" and "\\" not in node.value.value:
            node.value = ast.StringLiteral(accented(node.value.value))
        return node


@cache
def _script(part):
    catalogue = parse(dict(downloads())[f"{BASE}-{part}"], with_spans=False)
    return f"export default {json.dumps(serialize(_Accenting().visit(catalogue)))};"


def speak_accented(context):
    """For a device whose language is en-US. Its pages also note every text that they show."""

    def serve(route):
        part = re.search("-(first|rest)-", route.request.url)[1]
        route.fulfill(content_type="text/javascript", body=_script(part))

    context.route("**/assets/_virtual_words-en-US-*.js", serve)
    context.add_init_script(_GREEK_LISTS)
    context.add_init_script(path=Path(__file__).parent / "shown.js")


def said(id):
    """The accented text of a message that has no blanks."""
    [text] = patterns()[id].elements
    return accented(text.value)


def english_shown(page, allowed):
    """The texts shown since the last call that have a plain letter outside the pattern `allowed`."""
    texts = page.evaluate("shownSinceAsked()")
    return [text for text in texts if re.search("[A-Za-z]", re.sub(allowed, "", text))]
