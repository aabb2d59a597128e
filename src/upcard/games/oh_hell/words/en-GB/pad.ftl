## Dealing and bidding.

oh-hell-pad-turn-a-card = Turn a card for { -trumps }
oh-hell-pad-forehead = On the forehead
# $bid is the total of the bids, and $cards is the number of tricks in the round.
oh-hell-pad-bid-so-far = { $bid } of { $cards } bid so far
oh-hell-pad-hook = As dealer, { $name } may not bid { $bid }
oh-hell-pad-hooked = The dealer can't bid { $bid }: the bids would add up to { $cards }.

## The sheet.

# $cards is a label, such as "3 cards".
oh-hell-pad-round = { $cards }, { SUIT($suit) }
# Tricks taken, of those that were bid.
oh-hell-pad-cell = { $took } of { $bid }
