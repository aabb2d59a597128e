"""Finds the games in `upcard.games`, and imports a part of one when it is first needed."""

from collections.abc import Callable, Iterable, Mapping
from difflib import get_close_matches
from functools import cache
from importlib import import_module
from importlib.util import find_spec
from pkgutil import iter_modules
from typing import TypeVar, cast

from upcard.core.errors import SetupError, UpcardError, quoted
from upcard.core.game import Game, start
from upcard.core.listing import Listing
from upcard.core.notation import squeeze
from upcard.core.rules import Preset
from upcard.words import msg, sentences

DEFAULT = "oh-hell"
_FOLDERS = "upcard.games"
_Part = TypeVar("_Part")


def _find_games() -> dict[str, Listing]:
    folders = iter_modules(import_module(_FOLDERS).__path__, f"{_FOLDERS}.")
    found: list[Listing] = [import_module(folder.name).GAME for folder in folders]
    return {game.standard.game: game for game in sorted(found, key=lambda game: game.place)}


GAMES = _find_games()
STANDARD = {name: game.standard for name, game in GAMES.items()}
PRESETS = {preset.name: preset for game in GAMES.values() for preset in game.presets}
_TYPED = {squeeze(name): preset for name, preset in PRESETS.items()}
_TYPED |= {alias: game.presets[0] for game in GAMES.values() for alias in game.aliases}


def package(game: str) -> str:
    return f"{_FOLDERS}.{game.replace('-', '_')}"


@cache
def has_part(game: str, name: str) -> bool:
    """It doesn't import the part, so a browser gets the same answer before NumPy has come."""
    return find_spec(f"{package(game)}.{name}") is not None


def has_networks(game: str) -> bool:
    """The parts `sim`, `net` and `training`, and the weights, come all together or not at all."""
    return has_part(game, "net")


def require(game: str, name: str) -> None:
    if not has_part(game, name):
        raise UpcardError(msg("core-no-such-part", game=GAMES[game].title, part=name))


def part(game: str, name: str, contract: Callable[..., _Part], *, optional: bool = False) -> _Part:
    """A module of a game's folder, which must hold all that the `Protocol` given as `contract` declares.

    Where a game lacks an `optional` part, the contract's own values and methods stand in for it.
    """
    return cast(_Part, _checked_part(game, name, contract, optional))


@cache
def _checked_part(game: str, name: str, contract: type, optional: bool) -> object:
    if optional and not has_part(game, name):
        return type(contract.__name__, (contract,), {})()
    require(game, name)
    module = import_module(f"{package(game)}.{name}")
    declared = {*contract.__annotations__, *(member for member in vars(contract) if member[0] != "_")}
    if missing := sorted(declared.difference(vars(module))):
        raise TypeError(f"{module.__name__} lacks {', '.join(missing)}, which {contract.__name__} declares.")
    return module


def find_preset(name: object) -> Preset:
    if isinstance(name, str) and name in PRESETS:
        return PRESETS[name]
    word = squeeze(name) if isinstance(name, str) else ""
    if word in _TYPED:
        return _TYPED[word]
    close = get_close_matches(word[:50], _TYPED, 1)
    advice = (
        msg("core-did-you-mean", name=_TYPED[close[0]].name)
        if close
        else msg("core-games-are", names=[*PRESETS])
    )
    raise SetupError(sentences(msg("core-no-such-game", given=quoted(name)), advice))


def new_game(
    game: str = DEFAULT,
    *,
    seed: int | None = None,
    dealer: int | None = None,
    scores: Iterable[int] | Mapping[int, int] | None = None,
    deals: Iterable[str] = (),
    **options: object,
) -> Game:
    """Start a `Game`, with its first cards dealt. Seats count clockwise from 0.

    game      a game's or a preset's name; `upcard play --help` lists them, with their house rules
    seed      a whole number that fixes the first dealer and every deal; random by default
    dealer    the first dealer's seat
    scores    the starting totals: one a seat or one a side, in a list or a dict by seat
    deals     the first deals, a line each: the hands from seat 0, and then any turned card or kitty,
              as in "KD 3C | 4C 5C | 9H TH | AS 2H | 7S"; later deals come from the seed
    options   any house rules, such as `players=5`

    Raises `SetupError`, which says why, if the game can't be set up so.
    """
    return start(find_preset(game).edited(options), seed, dealer, scores, deals)
