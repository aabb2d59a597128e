### What the help says of more than one game. Each game has a guide.ftl of its own.

## Titles of the rules' sections.

guide-aim = The aim
guide-deal = The deal
guide-play = The play
guide-score = The score
guide-winning = Winning

## Headings of columns, which have room for a word or two.

guide-column-bid = Bid
guide-column-points = Points
# A figure in that column.
guide-points = { SCORE($points) }

## Sentences of the rules.

guide-deal-passes-left = The deal passes to the left.
guide-follow-or-play-what-you-like = Follow suit if you can. If you can’t, play what you like.
guide-follow-or-play-any-card = Follow suit if you can. If you can’t, play any card.
guide-highest-trump-wins = The highest trump takes the trick, or if there is none, the highest card of the suit led.
guide-highest-card-wins = The highest card of the suit led takes the trick.
guide-winner-leads = Its winner leads to the next.
guide-first-side-to =
    { $target ->
        [one] The first side to { $target } point wins.
       *[other] The first side to { $target } points wins.
    }
# Under a picture of a trick, whose last card is a trump.
guide-smallest-trump-wins = { CAPITAL(SUIT($trumps)) } are { -trumps }. The last player has no { SUIT($led) }, and wins with the smallest trump.

## Questions, each with its answer as the body.

guide-must-i-trump = Must I trump when I can’t follow suit?
    .body = No, you may play any card. If your partner is already winning, save the trump.
guide-must-i-win = Must I try to win the trick?
    .body = No. You must follow suit if you can, but with as low a card as you like.

## Terms. Each is explained beside the first section that uses it.

guide-term-trick = Trick
    .meaning = One card from each player in turn. The player of the best card takes them all.
guide-term-partners = Partners
    .meaning = Players on the same side. Their tricks count together.
guide-term-trumps = { CAPITAL(-trumps) }
    .meaning = A suit that beats the other three. To trump is to play one on another suit.
guide-term-bid = Bid
    .meaning = To say, before the play, how many tricks you will take.
guide-term-contract = Contract
    .meaning = What a side has bid, and must now make.
guide-term-deal = Deal
    .meaning = One sharing out of the cards, and all the tricks that are played with them.
guide-term-suit = Suit
    .meaning = Spades, hearts, diamonds or clubs.
guide-term-lead = Lead
    .meaning = To play the first card of a trick.
guide-term-follow-suit = Follow suit
    .meaning = To play a card of the suit that was led.
guide-term-discard = Discard
    .meaning = To get rid of a card that will take no trick.
guide-term-duck = Duck
    .meaning = To play low on purpose, and let someone else take the trick.
guide-term-touching = Touching cards
    .meaning = Cards of one suit that are next in rank, such as the king and queen.
guide-term-cash = Cash
    .meaning = To lead a card that is sure to win.

## The rules as text to paste into a message.

guide-report-heading = { $preset }, { $players } players
# $here and $standard are the rule's setting at this table and in the standard game.
guide-report-rule = - { $group } / { $rule }: { $here } (standard: { $standard })
# $typed is the preset and its options, as they are typed at the command line.
guide-report-set-up = Set-up: { $typed }
