"""Prints the catalog as the page's list of games, which `src/games.ts` describes."""

from upcard import catalog
from upcard.bots import LEVELS, USUAL_LEVEL
from upcard.core.listing import Listing
from upcard.table.wire import to_json


def partners(game: Listing) -> dict[int, object]:
    sizes = {players: preset for preset in reversed(game.presets) for players in preset.players}
    seated = (preset.edited({"players": players}) for players, preset in sorted(sizes.items()))
    return {rules.players: rules.team_of(0)[1:] for rules in seated}


def entry(game: Listing) -> dict[str, object]:
    return {
        "name": game.standard.game,
        "title": game.title,
        "blurb": game.blurb or game.presets[0].about,
        "fan": game.fan,
        "dealWord": game.deal_word,
        "direction": game.standard.direction,
        "players": game.standard.players,
        "partners": partners(game),
        "short": game.short.about,
        "dailyDeals": game.presets[0].edited(game.daily.options).length,
    }


if __name__ == "__main__":
    games = [entry(game) for game in catalog.GAMES.values()]
    listed = {"games": games, "usual": catalog.DEFAULT, "levels": [*LEVELS], "usualLevel": USUAL_LEVEL}
    print(to_json({"catalog": listed, "titles": [str(game.title) for game in catalog.GAMES.values()]}))
