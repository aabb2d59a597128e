"""What a review must allow for in a game that was read from another notation. See docs/records.md."""

from upcard.core.game import Game
from upcard.core.rules import Rules


def rules_at_table(game: Game) -> Rules:
    """Those that the players chose their moves by, though the record may end sooner."""
    match game.notes.get("rules_at_table"):
        # Under any other change of rules, the moves might not be legal.
        case {"deal_limit": limit}:
            return game.rules.edited({"deal_limit": limit})
    return game.rules


def winners_at_table(game: Game) -> tuple[int, ...]:
    """A published game that stops short has been given an end, but nobody won it."""
    return () if "rules_at_table" in game.notes else game.winners


def guessed(game: Game, deal: int) -> list[object]:
    """The places in a deal of the moves that rest on cards which were filled in."""
    moves = game.notes.get("guessed")
    pairs = [move for move in moves if isinstance(move, list)] if isinstance(moves, list) else []
    return [move[-1] for move in pairs if move[:-1] == [deal]]
