"""House rules as the query of a link. The format is described in docs/page.md."""

from collections.abc import Mapping
from dataclasses import dataclass

from upcard.catalog import DEFAULT, find_preset
from upcard.core.errors import UpcardError
from upcard.core.options import typed
from upcard.table import links
from upcard.table.house_rules import RulesForm, RulesProblem, chosen_options, describe
from upcard.table.titles import tidy_rules_name
from upcard.words import Text, msg

VERSION = 1


@dataclass(kw_only=True, slots=True)
class SharedRules:
    name: str
    form: RulesForm


def write_link(preset: str, options: Mapping[str, object], name: str = "") -> str:
    base = find_preset(preset)
    changes = chosen_options(base, base.edited(options), options)
    name = tidy_rules_name(name)
    pairs = [("name", name)] if name else []
    pairs += [("game", base.name), *((option, typed(value)) for option, value in changes.items())]
    return links.write(VERSION, pairs)


def read_link(query: str) -> SharedRules:
    """The rules in a link. A link that is at fault gives a form with a problem, and the nearest rules."""
    try:
        fields, intact = links.read(query, VERSION, msg("links-house-rules"))
    except UpcardError as error:
        return _refused(error.text)
    name, preset = tidy_rules_name(fields.pop("name", "")), fields.pop("game")
    form = describe(preset, fields)
    if not intact:
        readable = form.problem.fix if form.problem else form.rules
        form = describe(readable.preset, readable.options)
        why, remedy = msg("links-rules-damaged"), msg("links-use-readable-rules")
        form.problem = RulesProblem(why=why, remedy=remedy, fix=form.rules)
    return SharedRules(name=name, form=form)


def _refused(why: Text) -> SharedRules:
    form = describe(DEFAULT, {})
    form.problem = RulesProblem(why=why, remedy=msg("links-use-standard-rules"), fix=form.rules)
    return SharedRules(name="", form=form)
