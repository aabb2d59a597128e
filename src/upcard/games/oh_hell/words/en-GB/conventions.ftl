## A call, and what a computer player promises by it. Neither ends with a full stop.

oh-hell-conventions-a-bid = Any bid
    .shows = No fewer than the tricks that its trumps must take, even where failing would spoil the others

## Customs. "It" is a computer player.

oh-hell-conventions-leads-from-the-top = When it needs all the rest, it leads from the top.
oh-hell-conventions-saves-trumps = When its trumps are all winners, and all that it needs, it discards sooner than trump.
