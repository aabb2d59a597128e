"""Prints what the coach's pages must know of each game, which `src/coach/wording.ts` describes."""

import json
from dataclasses import asdict

from upcard import catalog
from upcard.coach.part import coach_of
from upcard.coach.starters import starters
from upcard.table.vocabulary import wording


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
        "bidVerb": coach.bid_verb,
        "lineWithoutBid": coach.line_without_bid,
        "starters": [starter.key for starter in starters(game)],
        **asdict(wording(game)),
    }


if __name__ == "__main__":
    print(json.dumps({game: entry(game) for game in catalog.GAMES}))
