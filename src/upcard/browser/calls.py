"""Runs the page's calls a step at a time: JSON in, JSON out."""

import importlib
import json
import sys
from collections.abc import Callable, Generator
from pathlib import Path
from typing import TypeVar

from upcard.core.errors import UpcardError
from upcard.table.wire import to_json

Function = TypeVar("Function", bound=Callable[..., object])

_INSTALLED_IN = Path(__file__).parents[2]
CALLS: dict[str, Callable[..., object]] = {}
_jobs: dict[int, Generator[object, None, object]] = {}


def call(function: Function) -> Function:
    """Let the page call `function` as ``"module.function"``.

    Its arguments arrive as plain JSON, and its result may hold dataclasses. A generator is a long job:
    each ``yield`` reports progress, lets other calls run and is a chance to cancel. An `UpcardError` reaches
    the player as a refusal. A call that needs NumPy or a game's weights before the page has them is run
    again from the start, so it must change nothing until it has used them.
    """
    CALLS[f"{function.__module__.rpartition('.')[2]}.{function.__name__}"] = function
    return function


def start(job: int, name: str, arguments: str) -> None:
    _jobs[job] = _run(name, arguments)


def step(job: int) -> str:
    """Run `job` to its next ``yield`` or its end, and say what came of it."""
    reply: dict[str, object]
    try:
        reply = {"type": "progress", "value": next(_jobs[job])}
    except StopIteration as end:
        reply = {"type": "result", "value": end.value}
    except UpcardError as refusal:
        reply = {"type": "refused", "reason": refusal.text}
    except Exception as error:
        reply = _failure(error)
    return to_json(reply)


def cancel(job: int) -> None:
    _jobs.pop(job).close()


def _run(name: str, arguments: str) -> Generator[object, None, object]:
    importlib.import_module(f"upcard.browser.{name.partition('.')[0]}")
    result = CALLS[name](**json.loads(arguments))
    if isinstance(result, Generator):
        result = yield from result
    return result


def _failure(error: Exception) -> dict[str, object]:
    reply: dict[str, object] = {"type": "failed", "reason": f"{type(error).__name__}: {error}"}
    if missing := _missing_download(error):
        return reply | {"missing": missing}
    sys.excepthook(type(error), error, error.__traceback__)
    return reply


def _missing_download(error: Exception) -> str | None:
    """What the worker may yet fetch: "numpy", or the path of one of the package's files."""
    # The less used part of the standard library comes with NumPy.
    if isinstance(error, ModuleNotFoundError) and error.name in {"numpy", *sys.stdlib_module_names}:
        return "numpy"
    if isinstance(error, FileNotFoundError) and (path := Path(str(error.filename))).is_relative_to(
        _INSTALLED_IN
    ):
        return path.relative_to(_INSTALLED_IN).as_posix()
    return None
