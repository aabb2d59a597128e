"""The rules of Hearts, as they stand at one table."""

from upcard.core.cards import CARDS
from upcard.games.hearts.rules.options import LEFT_OUT, HeartsRules
from upcard.games.hearts.rules.passing import ACROSS, HOLD, LEFT, RIGHT
from upcard.games.hearts.rules.scoring import (
    ADD,
    ADD_UNLESS_LOSING,
    JACK_POINTS,
    MOON,
    NO_TRICKS_POINTS,
    QUEEN_POINTS,
    SUBTRACT,
)
from upcard.guide.parts import GuideSection, Picture, counted, listed, paragraph, spelled
from upcard.table.wording import signed

_DIRECTIONS = {LEFT: "to the left", RIGHT: "to the right", ACROSS: "across the table", HOLD: "not at all"}
_MOONS = {
    ADD: f"You score nothing for them, and everyone else adds {MOON}.",
    SUBTRACT: f"You take {MOON} off your own score, and the others add nothing.",
    ADD_UNLESS_LOSING: f"You score nothing for them, and everyone else adds {MOON}. But if that would end "
    f"the game with someone else the winner, you take {MOON} off your own score instead.",
}


def sections(rules: HeartsRules) -> list[GuideSection]:
    aim = (
        f"{spelled(rules.players).capitalize()} play, each alone, and the lowest score wins. Try not to take "
        "tricks that hold hearts or the queen of spades."
    )
    return [
        GuideSection(title="The aim", paragraphs=[aim]),
        _deal(rules),
        GuideSection(title="The pass", paragraphs=_passing(rules)),
        _play(rules),
        _score(rules),
        _moon(rules),
        _ending(rules),
    ]


def _deal(rules: HeartsRules) -> GuideSection:
    left_out = [f"the {CARDS[card].name}" for card in LEFT_OUT[rules.players]]
    deal = paragraph(
        bool(left_out) and f"The pack is used without {listed(left_out)}.",
        f"All {len(rules.cards)} cards are dealt, {rules.hand_size} each.",
        "Aces are high, and there are no trumps.",
    )
    return GuideSection(title="The deal", paragraphs=[deal])


def _passing(rules: HeartsRules) -> list[str]:
    directions = [_DIRECTIONS[direction] for direction in rules.passes]
    if set(rules.passes) == {HOLD}:
        return ["No cards are passed: you play the hand that you are dealt."]
    return [
        "Before the play, everyone chooses three cards to give away. Nobody sees the cards coming to them "
        "until all have chosen.",
        f"In every deal they go {directions[0]}."
        if len(set(directions)) == 1
        else f"Deal by deal they go {', then '.join(directions)}, and then round again.",
    ]


def _play(rules: HeartsRules) -> GuideSection:
    first_trick = (
        "If you have no clubs you may throw anything on it, even the queen of spades."
        if rules.first_trick_points
        else "Nobody may play a heart or the queen of spades on it, unless they hold nothing else."
    )
    breaking = (
        "A heart can’t be led until a heart or the queen of spades has been played, which is called breaking "
        "hearts."
        if rules.queen_breaks_hearts
        else "A heart can’t be led until one has been played, which is called breaking hearts. The queen of "
        "spades doesn’t break them."
    )
    return GuideSection(
        title="The play",
        paragraphs=[
            paragraph(f"Whoever holds the {rules.first_lead.name} leads it to the first trick.", first_trick),
            "Follow suit if you can. If you can’t, play what you like. The highest card of the suit led "
            "takes the trick, and its winner leads to the next.",
            paragraph(breaking, "If you hold only hearts, you may lead one anyway."),
        ],
        pictures=[
            Picture(
                caption="Diamonds are led, so from this hand you must play the king or the four.",
                cards=["QS", "KD", "4D", "9H"],
                marked=["KD", "4D"],
                dimmed=["QS", "9H"],
            ),
            Picture(
                caption="The nine of clubs takes this trick, and with it the ace of hearts: one point.",
                cards=["5C", "9C", "AH", "7C", "4C"][: rules.players],
                marked=["9C"],
            ),
        ],
    )


def _score(rules: HeartsRules) -> GuideSection:
    rows = [["Each heart", "1"], ["The queen of spades", str(QUEEN_POINTS)]]
    if rules.jack_of_diamonds:
        rows.append(["The jack of diamonds", signed(JACK_POINTS)])
    if rules.no_tricks_bonus:
        rows.append(["No tricks at all", signed(NO_TRICKS_POINTS)])
    return GuideSection(
        title="The score",
        paragraphs=[
            "You score for the cards in the tricks that you take. A trick with none of these is free."
        ],
        table=[["You take", "Points"], *rows],
    )


def _moon(rules: HeartsRules) -> GuideSection:
    moon = paragraph(
        "Take all thirteen hearts and the queen of spades, and you have shot the moon.",
        _MOONS[rules.moon],
        rules.jack_of_diamonds and "You don’t need the jack of diamonds, which counts for whoever takes it.",
        rules.no_tricks_bonus and "A player who took no trick still gets that bonus.",
    )
    return GuideSection(title="Shooting the moon", paragraphs=[moon])


def _ending(rules: HeartsRules) -> GuideSection:
    ending = (
        f"The game ends after a deal that leaves someone on {rules.target} or more, and the lowest total "
        "wins. If the lowest is shared, play goes on until it isn’t."
        if rules.deal_limit is None
        else f"The game is {counted(rules.deal_limit, 'deal')}. The lowest total wins, and a tie is shared."
    )
    return GuideSection(title="Winning", paragraphs=[ending])
