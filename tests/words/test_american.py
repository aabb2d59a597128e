"""American English lies over British, and lets no British word show through."""

import re
from itertools import product

from fluent.syntax import ast

from scripts.catalogues import NOT_FOR_THE_PAGE, entries, files, patterns
from tests.words.test_english import on_the_page
from upcard.core.options import STRAINS
from upcard.words import msg
from upcard.words.catalogues import BASE

AMERICAN = "en-US"
SPELLINGS = [
    r"\w*(colo|hono|favo|neighbo|behavio|humo|flavo)ur\w*",
    r"(defen|offen|licen)ces?|practis\w+|analys(e|ed|ing)",
    r"\w*(organ|recogn|real|random|custom|memor|apolog|penal|summar|minim|maxim|final)is(e[ds]?|ing|ation)",
    r"(cancel|travel|label|signal|total)l(ed|ing)",
    r"grey\w*|centre[ds]?|catalogues?|programmes?|judgement|learnt|spelt|spoilt|set-ups?|knock-out",
    r"(to|up|down|after)wards|whilst|amongst|any more(?=[.,])",
]
EVERYDAY_WORDS = [
    r"adverts?|afresh|anti-?clockwise|dearer|fortnights?|maths|mend(s|ed)?|nought|(un)?tick(s|ed)?|tidy",
    r"be rid of|carry on|ha(ve|s) got|has still to|ringed|straight away|(goes|then|clockwise) round",
]
CARD_WORDS = [
    r"packs?|court cards?|(?<!or )(?<!called )misère",
    r"(are|is|no|without|jack of|makes?|made|making|calls?|names?) trumps",
    r"(side|someone|standing) on \{\}|(bid|bidding) nothing",
]
BRITISH = re.compile(rf"\b(?:{'|'.join([*SPELLINGS, *EVERYDAY_WORDS, *CARD_WORDS])})(?!\w)|”[.,]", re.I)
QUOTES_A_SIGN = "paste-no-link"
"""Its full stop stays outside the quotation marks, where it can't be taken for part of a link."""


def readings(node, language):
    """Each way that a text can read, with its terms written out and {} for any other blank."""
    match node:
        case ast.Pattern():
            return ["".join(each) for each in product(*(readings(part, language) for part in node.elements))]
        case ast.TextElement():
            return [node.value]
        case ast.Placeable():
            return readings(node.expression, language)
        case ast.SelectExpression():
            return [text for variant in node.variants for text in readings(variant.value, language)]
        case ast.TermReference():
            return readings(patterns(language)[f"-{node.id.name}"], language)
        case ast.FunctionReference() if node.id.name == "CAPITAL":
            return readings(node.arguments.positional[0], language)
    return ["{}"]


def britishisms(language):
    """The British words of each message that the page has."""
    shown = {name for _, path in files() if path.stem not in NOT_FOR_THE_PAGE for name in entries(path)}
    return {
        (id, found[0].lower())
        for id, pattern in patterns(language).items()
        if id.partition(".")[0] in shown
        for text in readings(pattern, language)
        for found in BRITISH.finditer(text)
    }


def in_american(messages):
    return on_the_page(messages, [path for _, path in files() + files(AMERICAN)], AMERICAN)


def test_no_american_sentence_has_a_british_word():
    assert britishisms(AMERICAN) == {(QUOTES_A_SIGN, "”.")}


def test_british_words_are_found_in_text_terms_variants_and_attributes():
    assert britishisms(BASE) >= {
        ("settings-privacy", "adverts"),
        ("core-card-not-in-pack", "pack"),
        ("whist-guide-honours", "honours"),
        ("trumps-are", "no trumps"),
        ("trumps-are", "are trumps"),
        ("hearts-guide-target", "someone on {}"),
        ("euchre-guide-call-next.body", "favour"),
        ("euchre-guide-names", "”."),
    }


def test_a_message_is_written_again_only_where_it_differs():
    for _, path in files(AMERICAN):
        british = entries(path.parents[1] / BASE / path.name)
        same = [id for id, entry in entries(path).items() if entry.equals(british[id], ["comment", "span"])]
        assert same == []


def test_the_page_speaks_american():
    said = {
        "Spades are trump": msg("trumps-are", suit="S"),
        "No trump": msg("trumps-are", suit="NT"),
        "The two of clubs is not in this game's deck.": msg("core-card-not-in-pack", card="2C"),
        "A side at 520 has already won: start below 500.": msg("core-already-won", score=520, target=500),
        "A call needs two trumps, and you would have none.": msg("euchre-coach-too-few-trumps", trumps=0),
        "Nullo isn't played at this table.": msg("five-hundred-rules-misere-not-played"),
        "Trump goes by deal, in rotation: hearts, no trump.": msg(
            "whist-guide-trumps-rotate", suits=["H", "NT"]
        ),
        "Four-color suits": msg("settings-four-colour"),
    }
    assert in_american(list(said.values())) == list(said)


def test_the_engine_reads_back_the_names_that_the_page_types_into_a_list():
    names = in_american([msg("core-strain.choice", value=strain) for strain in STRAINS.choices])
    assert [STRAINS.read("trumps", name) for name in names] == list(STRAINS.choices)
