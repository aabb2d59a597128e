"""How a level bids at Five Hundred in whole games against itself. `strong` plays the cards."""

import argparse
from collections import Counter

import upcard
from benchmarks.shares import rate
from upcard.arena.entrants import entrant
from upcard.games.five_hundred.rules.calls import BIDS, PASS
from upcard.games.five_hundred.rules.view import FiveHundredView


def partners_contract(view: FiveHundredView) -> str | None:
    """The partner's standing bid, once every opponent has passed."""
    team, standing = view.rules.team_of(view.seat), view.standing
    passed = {seat for seat, call in view.bids if call == PASS}
    undisturbed = passed.union(team) == set(range(view.rules.players))
    return standing.action if standing and undisturbed and standing.seat in set(team) - {view.seat} else None


def kind(bid: str) -> str:
    terms = BIDS[bid]
    return bid if not terms.tricks else "no trumps" if bid.endswith("NT") else f"{terms.tricks} of a suit"


def measure(level: str, players: int, deals: int, seed: int) -> None:
    bidder, player = entrant(level).make(0), upcard.bot("strong")
    results, opened, changed, games = [], [], [], 0
    while len(results) < deals:
        game, games = upcard.new_game("five-hundred", seed=seed + games, players=players), games + 1
        while game.turn is not None:
            view = game.view(game.turn)
            action = (bidder if view.phase == "bidding" else player).choose(view)
            if view.phase == "bidding" and not view.bids:
                opened.append(action != PASS)
            if view.phase == "bidding" and (standing := partners_contract(view)):
                changed.append(action != PASS and BIDS[action].trumps != BIDS[standing].trumps)
            game = game.apply(action)
        results += game.results
    contracts = [result for result in results if result.contract]
    print(
        f"| {players} | {len(contracts)} | {len(results) / games:.1f} | {rate(opened)} "
        f"| {rate([not BIDS[result.contract].tricks for result in contracts])} "
        f"| {rate(changed) if changed else 'no partner'} | {rate([result.made for result in contracts])} |",
        dict(Counter(kind(result.contract) for result in contracts).most_common()),
        flush=True,
    )


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--level", default="strong", help="or benchmarks.large:Large, for the large network")
    parser.add_argument("--players", type=int, nargs="+", default=[3, 4, 5, 6])
    parser.add_argument("--deals", type=int, default=300)
    parser.add_argument("--seed", type=int, default=2026)
    args = parser.parse_args()
    print("| Players | Contracts | Deals a game | Opens | Misères | Changes partner's suit | Made |")
    print("|---" * 7 + "|")
    for players in args.players:
        measure(args.level, players, args.deals, args.seed)


if __name__ == "__main__":
    main()
