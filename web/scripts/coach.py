"""Prints what the coach's pages must know of each game, which `src/coach/wording.ts` describes."""

from dataclasses import asdict

from upcard import catalog
from upcard.coach.part import coach_of
from upcard.coach.starters import starters
from upcard.table.vocabulary import wording
from upcard.table.wire import to_json


def entry(game: str) -> dict[str, object]:
    coach = coach_of(game)
    return {
        "aims": {
            aim.name: {"heading": aim.heading, "tricks": aim.tricks, "footnote": aim.footnote}
            for aim in coach.aims
        },
        "netPoints": coach.net_points,
        "decimals": coach.decimals,
        "biddingPhases": coach.bidding_phases,
        "ownBid": coach.own_bid,
        "theirBid": coach.their_bid,
        "lineWithoutBid": coach.line_without_bid,
        "starters": [starter.key for starter in starters(game)],
        **asdict(wording(game)),
    }


if __name__ == "__main__":
    print(to_json({game: entry(game) for game in catalog.GAMES}))
