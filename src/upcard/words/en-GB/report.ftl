### What only `upcard advise` and `upcard review` print. Their points and chances come as written figures.
report-points = { $points } points
report-net-points = { $points } net points

## Advice.

report-advice = { CAPITAL($move) }.
report-not-to-act = Seat { $turn } is to act, not seat { $seat }. Give the actions up to your turn.
report-long-scores = The scores are over { NUMBER($most, useGrouping: "true") } characters long.
report-unreadable-scores = { $cause } Write the scores with spaces between, as in "120 -40".

## A review.

report-more-games = The file has { NUMBER($games, useGrouping: "true") } games: see --list and --game.
report-no-finished-deal = This game has no finished deal to review.
report-reviewing = Reviewing
report-title = { $game }, seat { $seat } ({ $who }): { $ending }
report-counts = { report-deals }, { report-decisions }, { report-mistakes }
report-deals =
    { $deals ->
        [one] { $deals } deal
       *[other] { $deals } deals
    }
report-decisions =
    { $decisions ->
        [one] { $decisions } decision
       *[other] { $decisions } decisions
    }
report-mistakes =
    { $mistakes ->
        [one] { SPELLED($mistakes) } mistake
       *[other] { SPELLED($mistakes) } mistakes
    }
report-split = Points against the opponents
# These five have room for 18 letters.
report-split-cards = The cards dealt
report-split-fall = How they fell
report-split-bidding = Bidding
report-split-play = Play
report-split-lead = In all
report-costliest = Costliest moments
report-others = Other mistakes
# $when is report-trick, or the name that the commands' JSON has for a phase.
report-moment =
    { $verdict ->
        [blunder] Deal { $deal }, { $when }: a blunder, costing { $cost }
       *[mistake] Deal { $deal }, { $when }: a mistake, costing { $cost }
    }
report-trick = trick { $number }
report-chance-and-points = { $chance } of the chance of winning and { report-points }
report-chosen = Chosen: { $move }
report-better = Better: { $move }
report-move-with-odds = { $move } ({ $does })
