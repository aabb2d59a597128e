"""The rules in force, in a player's words and with pictured examples."""

from collections.abc import Iterable

from upcard import catalog
from upcard.bots.conventions import conventions
from upcard.core.options import typed
from upcard.core.rules import Rules
from upcard.guide.parts import ConventionCard, GameGuide, Guide, GuideSection, Meaning, Topic, section
from upcard.guide.terms import drop_repeats
from upcard.table.house_rules import differences
from upcard.table.titles import title_of
from upcard.words import lines, msg


def guide(rules: Rules, preset: str = "", name: str = "") -> Guide:
    """`preset` and `name` are those of `title_of`."""
    part = catalog.part(rules.game, "guide", GameGuide)
    title = title_of(rules, preset, name)
    changes = [f"{option}={typed(value)}" for option, value in title.changes.items()]
    differing = differences(rules)
    report = [
        msg("guide-report-heading", preset=title.preset.title, players=rules.players),
        *(
            msg("guide-report-rule", group=it.group, rule=it.title, here=it.here, standard=it.standard)
            for it in differing
        ),
        msg("guide-report-set-up", typed=" ".join([title.preset.name, *changes])),
    ]
    sections, advice = part.sections(rules), _applying(part.advice(rules))
    drop_repeats([*sections, *advice])
    return Guide(
        game=rules.game,
        title=title.text,
        differences=differing,
        sections=sections,
        advice=advice,
        conventions=convention_card(rules),
        questions=_applying(part.questions(rules)),
        origins=part.ORIGINS,
        names=part.NAMES,
        report=lines(report),
    )


def convention_card(rules: Rules) -> ConventionCard:
    part = conventions(rules.game)
    promises = [Meaning(call=promise.call, shows=promise.shows) for promise in part.promises(rules)]
    return ConventionCard(promises=promises, customs=list(part.customs(rules)))


def _applying(topics: Iterable[Topic]) -> list[GuideSection]:
    return [
        section(title, title.attribute("body"), pictures=[picture] if picture else [], terms=terms)
        for title, picture, applies, terms in topics
        if applies
    ]
