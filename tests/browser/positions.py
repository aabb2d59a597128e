"""The moments at which the table is fullest, each as a game in which seat 0 is to act."""

import json
from contextlib import contextmanager
from functools import cache

from playwright.sync_api import expect

import upcard
from tests.browser.devices import new_device
from tests.browser.saves import played, seated
from tests.games.euchre.deals import euchre, passes
from tests.support import after


def first(preset, reached, opening="", **options):
    """The first seeded game in which casual play brings seat 0, to act, to a view that is `reached`."""
    for seed in range(100):
        game = after(upcard.new_game(preset, seed=seed, **options), opening)
        game = played(game, lambda g: g.winners or (g.turn == 0 and reached(g.view(0))))
        if not game.winners:
            return game
    raise LookupError("No game comes to that.")


def last_to_play(view):
    waiting = len(view.scores) - len(getattr(view, "sitting_out", ())) - 1
    return view.trick is not None and len(view.trick.plays) == waiting


def phase(name):
    return lambda view: view.phase == name


def misere(bidder, players=4):
    """An open misère by `bidder`, with seat 0 to play to the first trick."""
    opening = "open-misere" + " pass" * (players - 1)
    return first("five-hundred", phase("playing"), opening, players=players, dealer=(bidder - 1) % players)


LONER = "9S TS JD QC KC | JH AH KH AS AC | 9C TC JC 9D TD | QS KS JS QD KD | 9H"

POSITIONS = {
    "oh-hell-bid": lambda: first("oh-hell", lambda v: v.deal_number == 1, dealer=3),
    "oh-hell-play": lambda: first(
        "oh-hell", lambda v: v.deal_number == 1 and len(v.tricks) == 2 and last_to_play(v)
    ),
    "thirteen-bid": lambda: first("oh-hell", phase("bidding"), largest_hand=13, dealer=0),
    "thirteen-play": lambda: first("oh-hell", last_to_play, largest_hand=13, dealer=0),
    "two-play": lambda: first("oh-hell", last_to_play, players=2, dealer=0),
    "three-play": lambda: first("five-hundred", last_to_play, players=3),
    "seven-bid": lambda: first("oh-hell", phase("bidding"), players=7, dealer=0),
    "seven-play": lambda: first("oh-hell", lambda v: v.tricks and last_to_play(v), players=7),
    "forehead": lambda: first("oh-hell", phase("bidding"), players=7, schedule=(1,), forehead=True, dealer=0),
    "grid": lambda: after(upcard.new_game("five-hundred", seed=3, dealer=0), "6H pass 7C"),
    "six-grid": lambda: after(
        upcard.new_game("five-hundred", seed=3, players=6, dealer=0, scores=(-340, 460) * 3),
        "6S 6NT 7D misere pass",
    ),
    "six-play": lambda: first("five-hundred", last_to_play, players=6),
    "bury": lambda: after(upcard.new_game("five-hundred", seed=5, dealer=3), "7H pass pass pass"),
    "fifteen": lambda: after(upcard.new_game("american-500", seed=5, dealer=3), "10NT pass pass pass"),
    "partner": lambda: first("five-hundred", phase("calling"), "7S pass pass pass pass", players=5, dealer=4),
    "five-play": lambda: first("five-hundred", lambda v: v.called and last_to_play(v), players=5),
    "open-misere": lambda: misere(1),
    "six-open-misere": lambda: misere(5, players=6),
    "pass": lambda: upcard.new_game("hearts", seed=1, dealer=3),
    "seventeen-pass": lambda: upcard.new_game("hearts", seed=1, players=3, dealer=2),
    "passed": lambda: first("hearts", lambda v: v.received and last_to_play(v), players=5),
    "queen-and-jack": lambda: first("omnibus-hearts", lambda v: max(v.penalties) > 14 and last_to_play(v)),
    "blind-nil": lambda: first("spades", phase("blind"), blind_nil=True, scores=(-124, 459) * 2, dealer=0),
    "nil": lambda: first("spades", last_to_play, "0 10 0", dealer=0, scores=(-124, 459) * 2),
    "seventeen-bid": lambda: first("cutthroat-spades", phase("bidding"), players=3, dealer=0),
    "seventeen-play": lambda: first("cutthroat-spades", last_to_play, players=3, top_trumps="jokers"),
    "deep-hole": lambda: first(
        "spades", last_to_play, "13 0 0 13", dealer=3, floor=None, scores=(-1020, -1029) * 2
    ),
    "deep-holes": lambda: first(
        "oh-hell", lambda v: len(v.tricks) == 4 and last_to_play(v), players=5, scores=(-1020,) * 5
    ),
    "whist": lambda: first("whist", last_to_play, dealer=1),
    "order-up": lambda: euchre("9S TS 9D", farmers_hand=True),
    "stuck": lambda: after(upcard.new_game("euchre", seed=1, no_trumps=True, dealer=0), passes(7)),
    "discard": lambda: after(upcard.new_game("euchre", deals=[LONER], dealer=0), "H"),
    "maker": lambda: first("euchre", last_to_play, "H", deals=[LONER], dealer=0),
    "loner": lambda: first("euchre", last_to_play, "H:alone", deals=[LONER], dealer=0),
    "seven-result": lambda: played(upcard.new_game("oh-hell", seed=1, players=7), lambda g: g.winners),
    "result": lambda: played(upcard.new_game("five-hundred", seed=2), lambda g: g.winners),
}


@cache
def position(name):
    return POSITIONS[name]()


@contextmanager
def lasting_phone(browser, url, **device):
    """A page for a whole module's tests to `show` games on, since each start of the engine is costly."""
    errors = []
    with new_device(browser, url, **device) as context:
        context.on("weberror", lambda failure: errors.append(failure.error.stack or str(failure.error)))
        yield context.new_page()
    assert errors == []


def show(page, game):
    """Put a game on the table of a page that is already open, without starting its engine again."""
    record = game if isinstance(game, str) else seated(game)
    slot = json.loads(record)["game"]
    page.goto("#/settings")
    expect(page.locator("input[value=en-GB]")).to_be_attached()
    save = json.dumps({"version": 1, "record": record, "savedAt": 0, "over": False})
    page.evaluate("([key, save]) => localStorage.setItem(key, save)", [f"upcard.save.{slot}", save])
    page.goto(f"#/play/{slot}")
    expect(page.locator("main[data-ready=true] [data-part=seat]")).to_have_count(
        len(json.loads(record)["notes"]["players"])
    )
