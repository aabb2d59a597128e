"""The rules in force, in a player's words and with pictured examples."""

from upcard.core.options import typed
from upcard.core.rules import Rules
from upcard.games import nearest_preset
from upcard.games.five_hundred.rules import FiveHundredRules
from upcard.games.oh_hell.rules import OhHellRules
from upcard.table.guide import five_hundred, oh_hell
from upcard.table.guide.parts import Guide
from upcard.table.house_rules import differences


def guide(rules: Rules) -> Guide:
    if isinstance(rules, OhHellRules):
        sections, topics = oh_hell.sections(rules), oh_hell.topics(rules)
    else:
        assert isinstance(rules, FiveHundredRules)
        sections, topics = five_hundred.sections(rules), five_hundred.topics(rules)
    preset, changes = nearest_preset(rules)
    differing = differences(rules)
    report = [
        f"{preset.title}, {rules.players} players",
        *(f"- {rule.group} / {rule.title}: {rule.here} (standard: {rule.standard})" for rule in differing),
        " ".join(["Set-up:", preset.name, *(f"{name}={typed(value)}" for name, value in changes.items())]),
    ]
    return Guide(
        game=rules.game,  # type: ignore[arg-type]
        title=preset.title,
        differences=differing,
        sections=sections,
        topics=topics,
        report="\n".join(report),
    )
