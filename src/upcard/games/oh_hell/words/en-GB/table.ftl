## The heading, where 16 characters fit.

oh-hell-table-cards =
    { $cards ->
        [one] { $cards } card
       *[other] { $cards } cards
    }
oh-hell-table-bids-level = Bids level
oh-hell-table-overbid = Overbid by { $by }
oh-hell-table-underbid = Underbid by { $by }

## Bidding and play.

oh-hell-table-hook-tip = You deal, so you bid last, and may not make the bids add up to the tricks. Someone has to miss.
# What a computer player promises by any bid. It has no full stop.
oh-hell-table-promise = That it will try for exactly so many tricks
# The name of a card that the player can't see.
oh-hell-table-forehead = the card on your forehead
oh-hell-table-plays =
    { $who ->
        [you] You play
       *[other] { $who } plays
    }

## A round's summary, and the score sheet.

oh-hell-table-too-many =
    { $tricks ->
        [one] { $tricks } trick too many
       *[other] { $tricks } tricks too many
    }
oh-hell-table-short =
    { $tricks ->
        [one] { $tricks } trick short
       *[other] { $tricks } tricks short
    }
oh-hell-table-one-made-it =
    { $who ->
        [you] Everyone else missed.
       *[other] Only { $who } made it.
    }
oh-hell-table-all-made-it = Everyone made their bid.
oh-hell-table-all-missed = Everyone missed.
# A computer player says this.
oh-hell-table-was-hooked = As the last to bid, I wasn't allowed to say { $bid }.
oh-hell-table-column-cards = Cards
# A round's number of cards and its trumps, for a screen reader.
oh-hell-table-round-spoken = { $cards } { SUIT($suit) }
