"""The rules in force, in a player's words and with pictured examples."""

from collections.abc import Iterable

from upcard import catalog
from upcard.bots.conventions import conventions
from upcard.core.options import typed
from upcard.core.rules import Rules
from upcard.guide.parts import ConventionCard, GameGuide, Guide, GuideSection, Meaning, Tip
from upcard.guide.terms import explain
from upcard.table.house_rules import differences
from upcard.table.titles import title_of


def guide(rules: Rules, preset: str = "", name: str = "") -> Guide:
    """`preset` and `name` are those of `title_of`."""
    part: GameGuide = catalog.part(rules.game, "guide")
    title = title_of(rules, preset, name)
    changes = [f"{option}={typed(value)}" for option, value in title.changes.items()]
    differing = differences(rules)
    report = [
        f"{title.preset.title}, {rules.players} players",
        *(f"- {rule.group} / {rule.title}: {rule.here} (standard: {rule.standard})" for rule in differing),
        " ".join(["Set-up:", title.preset.name, *changes]),
    ]
    sections, advice = part.sections(rules), _applying(part.advice(rules))
    explain([*sections, *advice])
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
        report="\n".join(report),
    )


def convention_card(rules: Rules) -> ConventionCard:
    part = conventions(rules.game)
    promises = [Meaning(call=promise.call, shows=promise.shows) for promise in part.promises(rules)]
    return ConventionCard(promises=promises, customs=list(part.customs(rules)))


def _applying(tips: Iterable[Tip]) -> list[GuideSection]:
    return [
        GuideSection(title=tip.title, paragraphs=[tip.body], pictures=[tip.picture] if tip.picture else [])
        for tip in tips
        if tip.applies
    ]
