"""Reading a command line, so that nothing typed on it is dropped or given to the wrong argument."""

import re
from collections.abc import Iterator
from typing import Any

from typer.core import TyperCommand, TyperGroup

from upcard.core.errors import quoted

# Typer has its own copy of Click in some releases and not in others, so Click's types are `Any` here.


def _refuse_repeats(command: Any, context: Any, words: list[str]) -> None:
    """Click would keep only the last value."""
    _, _, given = command.make_parser(context).parse_args(args=list(words))
    for at, option in enumerate(given):
        if option in given[:at] and not (option.multiple or option.is_flag):
            context.fail(f"{option.opts[0]} is given twice. It takes one value.")


class Group(TyperGroup):
    def parse_args(self, ctx: Any, args: list[str]) -> list[str]:
        _refuse_repeats(self, ctx, args)
        return super().parse_args(ctx, args)


class Command(TyperCommand):
    def parse_args(self, ctx: Any, args: list[str]) -> list[str]:
        _refuse_repeats(self, ctx, args)
        return super().parse_args(ctx, args)


class UnquotedCommand(Command):
    """One whose last argument is a list, and whose lists need no quotes."""

    def parse_args(self, ctx: Any, args: list[str]) -> list[str]:
        return super().parse_args(ctx, list(self._gathered(ctx, args)))

    def _gathered(self, context: Any, words: list[str]) -> Iterator[str]:
        """Once the arguments are given, the words after an option are that option's, and no argument's."""
        params: list[Any] = self.params
        needed = sum(param.param_type_name == "argument" for param in params)
        options = {name: param for param in params for name in param.opts if name.startswith("-")}
        arguments, runs = _runs(words)
        for name, *values in runs:
            if name not in options:
                yield from (name, *values)
                continue
            option = options[name]
            size = 0 if option.is_flag else 1
            if len(values) < size:
                context.fail(f"{name} needs a value.")
            if len(arguments) < needed:
                arguments += values[size:]
                del values[size:]
            elif len(values) > size and not option.multiple:
                context.fail(
                    f"{name} takes {'one' if size else 'no'} value, so {quoted(values[size])} is left over."
                )
            yield f"{name}={' '.join(values)}" if values else name
        yield from ("--", *arguments)


def _runs(words: list[str]) -> tuple[list[str], list[list[str]]]:
    """The words before any option, and each option with the words after it. "-40" and "-" are no options."""
    runs: list[list[str]] = [[]]
    for word in words:
        if re.match("--?[a-zA-Z]", word):
            runs.append(word.split("=", 1))
        elif word != "--":
            runs[-1].append(word)
    return runs[0], runs[1:]
