### The review of a game.

review-missing = This game is not on this device. Import its record under Past games to open it here.
review-failed = The coach has stopped unexpectedly.
review-stop = Stop
review-go-on = Continue
review-button-review = Review
review-button-compare = Compare & share
review-title = Review
review-seat = Whose decisions
review-progress = { $done } of { deal-count } reviewed
review-nothing = No deal of this game is finished yet.
review-costliest = Costliest moments
review-so-far = Costliest moments so far
review-flawless = No clear mistakes.
review-none-yet = No mistakes so far.
review-tally =
    { $decisions ->
        [one] { $decisions } decision
       *[other] { $decisions } decisions
    }, { $mistakes ->
        [one] { $mistakes } mistake
       *[other] { $mistakes } mistakes
    }
review-outcome =
    { $how ->
        [won]
            { $who ->
                [you] A win
               *[other] A win for { $who }
            }
        [lost]
            { $who ->
                [you] A loss
               *[other] A loss for { $who }
            }
       *[unfinished]
            { $who ->
                [you] The game so far
               *[other] { $who }’s game so far
            }
    }
review-in-seat-of = The coach speaks as if you were in { $name }’s seat.
review-luck = Luck and decisions
review-lines-lead = Result
review-lines-luck = Luck
review-lines-decisions = Decisions
review-luck-note = Each decision is judged only on what its player could see. How the cards fell includes the others’ play, good and bad.
review-luck-part =
    { $part ->
        [cards]
            { $who ->
                [you] The cards you were dealt
               *[other] The cards dealt
            }
        [fall] How they fell
        [bidding]
            { $who ->
                [you] Your bidding
               *[other] Bidding
            }
        [play]
            { $who ->
                [you] Your play
               *[other] Play
            }
       *[lead]
            { $who ->
                [you] Your lead over the others
               *[other] Lead over the others
            }
    }
review-deals = Every deal
# $deal is a deal's title, such as "Round 3".
review-deal-label =
    { $mistakes ->
        [one] { $deal }: { $mistakes } mistake
       *[other] { $deal }: { $mistakes } mistakes
    }
# Someone else who gave no name.
review-guest = Guest
# Luck saves points in a game where they are bad. $loss says what the decisions cost: points, only some chance of winning, or nothing.
review-story =
    { $luck ->
        [cost]
            { $who ->
                [you] Luck cost you { $by } points against the others
               *[other] Luck cost { $who } { $by } points against the others
            }
        [saved]
            { $who ->
                [you] Luck saved you { $by } points against the others
               *[other] Luck saved { $who } { $by } points against the others
            }
       *[gave]
            { $who ->
                [you] Luck gave you { $by } points against the others
               *[other] Luck gave { $who } { $by } points against the others
            }
    }, and { $loss ->
        [nothing]
            { $who ->
                [you] your decisions showed no clear loss.
               *[other] their decisions showed no clear loss.
            }
        [chance]
            { $who ->
                [you] your decisions cost few points, but some of the chance of winning.
               *[other] their decisions cost few points, but some of the chance of winning.
            }
       *[points]
            { $who ->
                [you] your decisions cost { $lost }.
               *[other] their decisions cost { $lost }.
            }
    }

## The verdict on a move.

review-verdict-close-note = The coach would choose another, but the difference is too small to matter.
review-verdict-doubtful-note = Not clearly a mistake, but not shown to be as good as the best.
review-verdict-chose =
    { $who ->
        [you] You chose
       *[other] { $who } chose
    }
review-verdict-preferred = The coach
review-verdict-better = Better
review-verdict-forced = There was no choice.
review-verdict-pending = The coach has not judged this move yet.
review-verdict =
    { $grade ->
        [best] Best move
        [close] As good as the best
        [mistake] Mistake
        [blunder] Blunder
       *[doubtful] Doubtful
    }
# $chance is a percentage. Either it or $points is none where it is too small to mention.
review-verdict-cost =
    { $chance ->
        [none]
            { $points ->
                [none] { "" }
               *[other] { $points } points against the others
            }
       *[other]
            { $points ->
                [none] { $chance }% off the chance of winning
               *[other] { $chance }% off the chance of winning, and { $points } points against the others
            }
    }
review-verdict-short-cost =
    { $chance ->
        [none] { $points } pts
       *[other] −{ $chance }%
    }

## Walking through a deal.

review-walk-board = All the hands
review-walk-decisions = Your decisions
review-walk-previous = Previous move
review-walk-next = Next move
review-walk-previous-deal = Previous deal
review-walk-next-deal = Next deal
review-walk-summary = Summary of the game
review-walk-retry = Try again from here
review-walk-score =
    { $score ->
        [one] { SCORE($score) } pt
       *[other] { SCORE($score) } pts
    }
review-walk-end = The deal is over.
review-walk-gain = { $name }{ "\u00A0" }{ GAIN($points) }

## The chart of points lost, among the statistics.

review-lost-title = Points lost a deal
review-lost-about =
    { $games ->
        [one] To your decisions, over { $games } reviewed game, oldest first.
       *[other] To your decisions, over { $games } reviewed games, oldest first.
    }
review-lost-none = Review a game to see what your decisions cost, and whether that is falling.
review-lost-next = Review another game
review-lost-first = Review your latest game
review-lost-average = { $points } on average
review-lost-game = { $date }: { $points } points a deal
