### The table.

# Two letters, on a small token and after the figure of a bid: 6NT.
felt-no-trumps-mark = NT
felt-dismiss-tip = Got it
felt-recap = Since you left…

## The buttons around the table.

felt-bar-menu = Menu
felt-bar-leave = Leave the table
felt-bar-sound = Sound
felt-bar-scores = Score sheet
felt-bar-sideboard = The game so far
felt-bar-undo = Undo
felt-bar-last-trick = Last trick

## The heading.

felt-heading-trumps-mark = { CAPITAL(-trumps) }
felt-heading-turned = { trumps-are }. The turned card is the { CARD($card, form: "figures") }

## A seat.

# One letter, on a small button.
felt-seat-dealer-mark = D
felt-seat-dealer = Dealer
felt-seat-to-act = To act
felt-seat-score = Score { SCORE($score) }
felt-seat-tricks =
    { $taken ->
        [one] { $taken } trick taken
       *[other] { $taken } tricks taken
    }
felt-seat-open-hand = { $name }’s open hand
felt-seat-holds =
    { $cards ->
        [one] { $name } holds { $cards } card
       *[other] { $name } holds { $cards } cards
    }

## The hand. The scraps are read out after a card's name.

felt-hand-label = Your hand
felt-hand-trump = a trump
felt-hand-counts-as = counts as { SUIT($suit) }
felt-hand-suggested = suggested
felt-hand-new-tip = A blue dot marks a card that has just come into your hand.
felt-hand-decide-first = It isn’t time to play a card yet.
felt-hand-enough = You have chosen { $count } already. Tap one of them to keep it.

## Beside the line above the hand.

felt-status-finish = Finish
felt-status-finish-fully = Finish the deal
felt-status-skip = Skip
felt-status-skip-fully = Skip to the result

## The keys for a bid or a choice of cards.

# Follows a bid, on the key that confirms it.
felt-panel-for-points = for { $points }
felt-panel-pick-bid = Choose a bid
felt-panel-more =
    { $begun ->
        [yes] Choose { $missing } more
       *[no] Choose { $missing }
    }
felt-panel-keep-card = Keep the { CARD($card, form: "figures") }
felt-panel-pick-card = Pick a card
# Read out after a bid.
felt-panel-worth = { $points } points
felt-panel-worth-and-bidder = { $points } points, bid by { $name }

## Tricks.

felt-trick-label = The trick
felt-trick-arrow = Your cards will go to { $name }
felt-trick-played =
    { $name }: { CARD($card, form: "figures") }{ $led ->
        [yes] , led
       *[no] { "" }
    }{ $winning ->
        [yes] , winning
       *[no] { "" }
    }
felt-trick-none = No trick has been taken yet in this deal.
felt-trick-led = Led
felt-trick-won = Won
felt-trick-bidding = The bidding

## What calls promise.

felt-promises-title = What it promises
felt-promises-ask = What the calls promise: { $name }
felt-promises-nothing = It promises nothing.
felt-promises-invitation = Tap a call to see what it promises.
felt-promises-of-people = People may call what they like. This is how a computer player understands it.
# $promise is a sentence that lacks its full stop.
felt-promises-promise = { $promise }.

## What has just happened.

felt-news-play =
    { $who ->
        [you] You play the { CARD($card, form: "figures") }
       *[other] { $who } plays the { CARD($card, form: "figures") }
    }
felt-news-trick =
    { $who ->
        [you] You take the trick
       *[other] { $who } takes the trick
    }
felt-news-undo = Taken back
