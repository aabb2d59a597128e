### The rules of Oh Hell.

## House rules. Each has a title, an explanation in .about, and in .choice a short label for each named $value.

oh-hell-rules-group-rounds = Rounds

oh-hell-rules-players = Players
    .about = Each plays alone.
oh-hell-rules-pack = { CAPITAL(-pack) }
    .about = A short { -pack } keeps only the highest cards, eight for each player.
    .choice =
        { $value ->
            [full] 52 cards
           *[short] The top 8 cards a player
        }
oh-hell-rules-pack-conflicts = A short { -pack } serves at most six players.
oh-hell-rules-schedule = Rounds
    .about = How the hand size changes from round to round.
    .choice =
        { $value ->
            [down-up] Down to one and back up
            [up-down] Up from one and back down
            [down] Down to one
           *[up] Up from one
        }
oh-hell-rules-schedule-conflicts = Every hand must fit the { -pack }. A list has at most { $most } rounds, and is played as it stands: the next three options don't change it.
oh-hell-rules-largest-hand = Largest hand
    .about = The most cards dealt to each player.
oh-hell-rules-largest-hand-conflicts = It must fit the { -pack }; a preset's shrinks until it does.
oh-hell-rules-one-card-rounds = One-card round
    .about = How often it is played each time the schedule reaches it.
    .choice =
        { $value ->
            [once] Once
           *[each-player] Once for each player
        }
oh-hell-rules-largest-rounds = Largest round
    .about = How often it is played each time the schedule reaches it.
    .choice =
        { $value ->
            [once] Once
            [each-player] Once for each player
           *[no-trumps-between] Three times, the second without { -trumps }
        }
oh-hell-rules-trumps = { CAPITAL(-trumps) }
    .about = The suit of the card turned after the deal (no { -trumps } if no card is left), or a list taken in rotation. A list of one suit fixes it for the game.
    .choice =
        { $value ->
            [turned] The turned card
           *[none] No { -trumps }
        }
oh-hell-rules-no-trump-rounds = Rounds without { -trumps }
    .about = The rounds, counted from 1, that have no { -trumps } whatever else is set.
oh-hell-rules-no-trump-rounds-conflicts = Each must be a round of the schedule.
oh-hell-rules-bidding = Bidding
    .about = Bids made all at once stay hidden until everyone has bid.
    .choice =
        { $value ->
            [in-turn] In turn
           *[at-once] All at once
        }
oh-hell-rules-bidding-conflicts = Bids made all at once have no hook.
oh-hell-rules-hook = The hook
    .about = The dealer may not make the bids add up to the number of tricks.
oh-hell-rules-hook-conflicts = It needs bidding in turn.
oh-hell-rules-hook-from = Hook from
    .about = The smallest hand size at which the hook holds.
oh-hell-rules-first-lead = First lead
    .about = Who leads to the first trick.
    .choice =
        { $value ->
            [dealers-left] The dealer's left
            [dealer] The dealer
           *[highest-bidder] The first of the highest bidders
        }
oh-hell-rules-must-trump = Must trump
    .about = A player who can't follow suit must play a trump if they have one.
oh-hell-rules-break-trumps = { CAPITAL(-trumps) } must be broken
    .about = { CAPITAL(-trumps) } can't be led until one has been played, except from a hand of nothing else.
oh-hell-rules-forehead = Card on the forehead
    .about = In a one-card round you see everyone's card but your own.
oh-hell-rules-bonus = Bonus
    .about = Points for taking exactly the bid.
oh-hell-rules-per-bid = Each trick bid
    .about = Points for each trick of a bid that is made.
oh-hell-rules-per-trick = Each trick taken
    .about = Points for each trick, made or not.
oh-hell-rules-per-miss = Each trick off
    .about = Points lost for each trick over or under.
oh-hell-rules-zero-score = A made zero
    .about = What a made bid of zero is worth, in place of the bonus.
    .choice = The bonus
oh-hell-rules-made-bid = A made bid
    .about = What it scores on top of the bonus. Squared, a bid of three adds 9, in place of any points for each trick.
    .choice =
        { $value ->
            [per-trick] Points for each trick
           *[squared] The bid squared
        }
oh-hell-rules-missed-bid = A missed bid
    .about = With a rising cost, one trick off costs 5, two cost 15, three 30 and so on, or in proportion if a trick off has another cost. With either penalty, the tricks of a missed bid score nothing.
    .choice =
        { $value ->
            [per-trick] Points for each trick
            [rising] A rising cost
           *[bonus-plus-bid] Loses the bonus plus the bid
        }
oh-hell-rules-going-over = Going over
    .about = Too many tricks may have a score of their own: a point for each trick taken, or so many points lost for each trick over. The other rules for a miss are then for going under.
    .choice =
        { $value ->
            [as-under] The same as going under
           *[tricks-taken] A point a trick
        }

## A set-up that is refused.

oh-hell-rules-short-pack-for-seven = Eight cards each for seven players is more than a { -pack } holds.
oh-hell-rules-hands-too-large = { $players } players can have at most { $most } cards each from a { -pack } of { $pack }.
oh-hell-rules-hook-needs-turns = There can be no hook when bids are made all at once: nobody bids last.
oh-hell-rules-no-such-round = There is no round { $number }: the schedule has { $rounds }.
oh-hell-rules-rising-needs-cost = A rising cost needs a cost for the first trick off.

## What is wanted now.

oh-hell-rules-time-to-bid = It is time to bid: a number from 0 to { $most }.
oh-hell-rules-play-blind = Your card is on your forehead, so play it blind.

## Bids and plays that are refused.

oh-hell-rules-bid-too-high = You can bid at most { $most }, the number of cards in your hand.
oh-hell-rules-hooked = As dealer you can't bid { $bid }: the bids would add up to { $tricks }, and someone must miss.
oh-hell-rules-not-broken = You can't lead { -trumps } until one has been played.
oh-hell-rules-must-play-trump = You have no { SUIT($led) }, so you must play a trump.
