### What the coach says in any game. Stored reviews hold these ids and their values: see METHOD in coach/review.py.
### A clause has no capital and no stop. In it, "this" is the advised move, and $rival names the card that it beats.
### $who is another player, and $suit is a suit, or "trump" or "joker" where coach-suit or coach-one-of-suit says it.

## Names for things.

# It is $short where the advised card is of the same suit.
coach-rival =
    { $short ->
        [yes] the { CARD($card, form: "rank") }
       *[no] { CARD($card, form: "the") }
    }
coach-one-of-suit =
    { $suit ->
        [trump] trump
        [joker] joker
       *[other] { SUIT($suit, form: "one") }
    }
coach-suit =
    { $suit ->
        [trump] { -trumps }
        [joker] jokers
       *[other] { SUIT($suit) }
    }
# A person who gave no name.
coach-the-player = the player
coach-seat = seat { $seat }
# A move is an instruction, and its .if ends a sentence that compares it with another.
coach-move-play = play { CARD($card, form: "the") }
    .if = if you { coach-move-play }

## Aims. Each of a game's says what a move does $percent% of the time. Its .heading has room for ten letters.

coach-side-tricks = Your side’s tricks
coach-side-tricks-noted = Your side’s tricks*
coach-own-tricks = Tricks you take

## Reasons. The $situation is a clause that says what the player wants, or why.

coach-reason = { CAPITAL($clause) }.
coach-reason-in-situation = { CAPITAL($situation) }: { $clause }.
# $instead is a move's .if.
coach-gives-up-points = At this score it pays to give up points: you win the game more often than { $instead }.
coach-no-choice = You have no other choice.
coach-equal-cards = The cards that you may choose are equals, so any will do.
coach-only-sound-call = Any other call would promise more than this hand holds.
coach-breaks-a-promise = The others take this call to promise more than the hand holds.

## Odds. $does is what a move does, such as coach-wins-the-game, and $instead is the other move's .if.

coach-wins-the-game = wins the game { $percent }% of the time
coach-chance-for = This { $does }, against { $percent }% { $instead }.
coach-chance-against = This { $does }, whereas the best move has { $percent }%.
coach-points-for = This brings { $points } net points, against { $other } { $instead }.
coach-points-against = This brings { $points } net points, whereas the best move has { $best }.
coach-little-difference = It makes little difference: you do about as well { $instead }.
# A figure that always has a sign.
coach-net-points =
    { $minus ->
        [yes] −{ coach-decimal }
       *[no] +{ coach-decimal }
    }
coach-decimal =
    { $decimals ->
        [0] { $points }
        [1] { NUMBER($points, minimumFractionDigits: 1) }
       *[2] { NUMBER($points, minimumFractionDigits: 2) }
    }

## A count of a hand's tricks, which opens a clause about a bid as its $held.

coach-with = with { $counts }
coach-even-with = even with { $counts }
coach-sure-tricks =
    { $tricks ->
        [one] { SPELLED($tricks) } sure trick
       *[other] { SPELLED($tricks) } sure tricks
    }
# A count that isn't $first in the list need not say what it counts.
coach-likely-tricks =
    { $first ->
        [yes]
            { $tricks ->
                [one] { SPELLED($tricks) } likely trick
               *[other] { SPELLED($tricks) } likely tricks
            }
       *[no] { SPELLED($tricks) } likely
    }
coach-likely-tricks-named = { coach-likely-tricks } ({ CARD($cards, form: "the") })
coach-outside-chances =
    { $chances ->
        [one]
            { $first ->
                [yes] { SPELLED($chances) } outside chance of a trick
               *[no] { SPELLED($chances) } outside chance
            }
       *[other]
            { $first ->
                [yes] { SPELLED($chances) } outside chances of a trick
               *[no] { SPELLED($chances) } outside chances
            }
    }
coach-no-likely-trick = no likely trick

## Clauses about winning tricks.

coach-protects-partner = { $who }’s card can still be beaten, and this makes the trick safer than { $rival } would
coach-takes-the-lead = taking over from { $who } gives you the lead, which { $rival } wouldn't
coach-sure-to-take = this is sure to win the trick, which { $rival } can't do
coach-trumps-the-trick = this trumps the trick, which { $rival } can't win
coach-may-take = this may win the trick, which { $rival } can't do
coach-forces-higher = it takes a higher card to beat this, whereas { $rival } would let the trick go cheaply
coach-enough-to-win = this is enough to win the trick, and saves { $rival } for later
coach-may-be-enough = this may be enough to win the trick, and saves { $rival } for later
coach-sure-to-win = this is sure to win the trick, whereas { $rival } could be beaten
coach-likelier-to-win = this is likelier than { $rival } to win the trick
coach-harder-to-beat = this is harder to beat than { $rival }, which could lose the trick cheaply
coach-partner-to-play = { $who } has still to play, so save { $rival } for later
coach-wins-later = { $rival } should win a later trick, so there is no need to spend it now
coach-could-be-beaten = { $rival } could be beaten here, so save it for later
coach-play-the-lower = neither this nor { $rival } takes the trick, so play the lower
coach-keep-the-trump = neither this nor { $rival } takes the trick, so keep the trump
coach-keep-the-best = { $rival } is the best { coach-one-of-suit } left, so throw this instead
coach-throw-to-ruff = throwing your last { coach-one-of-suit }, and not { $rival }, lets you trump that suit
coach-keep-the-guard = { $rival } guards your { CARD($card) }, so throw this instead
coach-keep-the-likelier = { $rival } is likelier than this to win a later trick, so keep it
coach-keep-the-stronger = fewer cards can beat { $rival }, so throw this instead
coach-cash-and-save-trump = this is the best { coach-one-of-suit } left, so try it now and save { $rival }, a trump
coach-top-of-suit = nobody has a higher { coach-one-of-suit }, whereas { $rival } could be beaten in its own suit
coach-better-kept = { $rival } wins more often if you keep it than if you lead it now
coach-lead-the-lower = leading the lower card saves { $rival } for later
coach-only-one-higher = only one { coach-one-of-suit } can beat this, whereas { $rival } could lose cheaply
coach-wins-and-draws-trumps = this is sure to win, and draws trumps that could otherwise take { $rival }
coach-draws-trumps = this draws the others’ trumps first, which { $rival } wouldn't
coach-opponent-may-ruff = { $who } has no { coach-suit }, and may trump { $rival }
coach-partner-may-ruff = unlike { $rival }, this leads a suit that { $who } is out of and may trump
coach-lead-to-ruff = leading your last { coach-one-of-suit }, and not { $rival }, lets you trump that suit
coach-spoils-an-honour = leading { $rival } would make your { CARD($card) } less likely to win
coach-saves-a-trump = this saves { $rival }, which is a trump, for later
coach-forces-out = this forces out the one higher { coach-one-of-suit } and leaves you the best, as { $rival } can't
coach-partner-takes-more = { $who } takes more tricks after this than after { $rival }
coach-helps-a-card = { CARD($card, form: "the") } wins a trick more often after this than after { $rival }
coach-partner-sure = { $who } is sure to win this trick, so save { $rival } for later
coach-partner-ahead = { $who } is winning so far, so save { $rival } for later
coach-longer-suit = your { SUIT($suit) } are longer than your { SUIT($other) }, and leading them may set up the small ones

## Clauses about losing tricks.

coach-spares-a-card = { CARD($card, form: "the") } is left to win a trick less often after this than after { $rival }
coach-easier-to-beat = neither this nor { $rival } gets under the trick, and this is easier to beat
coach-would-win-too = { $rival } would win too, so use up the higher card and keep the lower to get out with
coach-hard-to-lose = this would be hard to lose later, so play it now and keep { $rival } to get out with
coach-low-enough = this should be low enough to lose, and it keeps { $rival } to get out with
coach-shed-the-higher = this loses just as { $rival } would, so shed it and keep the lower card to get out with
coach-shed-the-likelier = this is likelier than { $rival } to win a later trick, so { -be-rid-of } it
coach-keep-the-lower = { $rival } is lower in its suit than this, so keep it to get out with
coach-nobody-to-lead = nobody else has a { coach-one-of-suit } to lead, so { $rival } can wait
coach-well-guarded =
    { $cards ->
        [one] { $rival } has { SPELLED($cards) } lower card to hide behind, so { -be-rid-of } this first
       *[other] { $rival } has { SPELLED($cards) } lower cards to hide behind, so { -be-rid-of } this first
    }
coach-bottom-of-suit = nobody has a lower { coach-one-of-suit }, so this is a safer lead than { $rival }
coach-likelier-to-lose = this is likelier than { $rival } to lose the trick
coach-ducks-a-win = this is sure to lose, whereas { $rival } would win
coach-ducks = this is sure to lose, whereas { $rival } might win
coach-throw-to-void = throwing your last { coach-one-of-suit }, and not { $rival }, lets you discard when that suit is led
coach-lead-to-void = leading your last { coach-one-of-suit }, and not { $rival }, lets you discard when that suit is led

## Clauses about forcing a trick on a player who must take none.

coach-stays-under = staying under leaves { $who } winning the trick, whereas { $rival } would take it away
coach-free-discard = { $who } has no { coach-suit }, so { $rival } would give a free discard
coach-less-room = this leaves { $who } less room to get under than { $rival } would
coach-keep-to-catch = this sheds a higher card, and keeps { $rival } to catch { $who } with

## Clauses about cards to pass or to bury.

coach-discard-keeps-trump = { CARD($card, form: "the") } is a trump, so keep it rather than { CARD($other, form: "the") }
coach-discard-keeps-best = { CARD($card, form: "the") } is the best { coach-one-of-suit } left, so keep it rather than { CARD($other, form: "the") }
coach-discard-to-ruff = this leaves you no { SUIT($suit) }, so you can trump them; { CARD($card, form: "the") } can stay
coach-discard-keeps-likelier = { CARD($card, form: "the") } is likelier to win a trick than { CARD($other, form: "the") }, so keep it
coach-discard-keeps-higher = { CARD($card, form: "the") } is higher than { CARD($other, form: "the") }, so keep it
coach-discard-the-likelier = { CARD($card, form: "the") } is likelier to win a trick than { CARD($other, form: "the") }, so { -be-rid-of } it
coach-discard-to-void = this leaves you no { SUIT($suit) }, so you can discard on them; { CARD($card, form: "the") } can stay
coach-discard-keeps-lower = { CARD($card, form: "the") } is lower in its suit than { CARD($other, form: "the") }, so keep it to get out with

## Refusals.

coach-refusal-damaged-link = This link is damaged or cut short. Ask for it to be sent again.
coach-refusal-too-many-deals = This game has too many deals to fit in a link.
coach-refusal-newer-link = This link was made by a newer Upcard. Update the page to open it.
coach-refusal-long-link = This link is over { NUMBER($most, useGrouping: "true") } characters long, far more than any game needs.
coach-refusal-not-your-turn = There is nothing to decide: it isn't your turn.
coach-refusal-no-such-moment = This game has no such moment.
coach-refusal-unfinished = This game isn't finished yet.

## A comparison of two players with the same cards.

# These two are verbs in the past, and label a bid.
coach-own-bid = bid
coach-their-bid = they bid
coach-took = took { $taken }
