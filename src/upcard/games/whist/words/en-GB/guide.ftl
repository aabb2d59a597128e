### The help for Whist: the rules in force, advice, questions and origins.

## The aim and the deal.

whist-guide-aim = Four play in two partnerships, with partners { -opposite }. There is no bidding: take as many of the thirteen tricks as you can between you.
whist-guide-deal = The 52 cards are dealt out, thirteen each, and aces are high. The deal passes to the left.
whist-guide-trumps-turned = The dealer’s last card is turned up, and its suit is { -trumps }. It stays the dealer’s card, and lies face up until the dealer first plays.
whist-guide-trumps-none = There are no { -trumps } in any deal.
whist-guide-trumps-fixed = { CAPITAL(SUIT($suit)) } are { -trumps } in every deal.
whist-guide-trumps-rotate = { CAPITAL(-trumps) } go by deal, in rotation: { JOIN(SUIT($suits), by: ", ") }.

## The play, and its pictures.

whist-guide-first-lead = The player on the dealer’s left leads any card.
whist-guide-following = The lead is in { SUIT($led) }, so from this hand you must play the king or the four.
whist-guide-discarding = The five is led and the queen wins. The ace is only a discard.

## The score.

whist-guide-odd-tricks = The side with more tricks scores a point for each one over six: the odd tricks.
whist-guide-column-tricks = Your side’s tricks
whist-guide-honours = { CAPITAL(-honours) }
# $four and $three are points.
whist-guide-honours-score = The ace, king, queen and jack of { -trumps } are the { -honours }. Partners who were dealt all four between them score { $four }, and for any three { $three }.
whist-guide-honours-count-last = They count after the tricks, and not for a side that began the deal one short of game.
whist-guide-honours-pictured = The { -honours } when { SUIT($trumps) } are { -trumps }.
whist-guide-fixed-length =
    { $deals ->
        [one] The game is { $deals } deal. The higher total wins, and a tie is shared.
       *[other] The game is { $deals } deals. The higher total wins, and a tie is shared.
    }

## Advice. Each has a title and a body, and a caption if it has a picture.

whist-guide-longest-suit = Lead your longest suit
    .body = Once the others have run out of it, even its small cards can win. Lead the top of touching high cards, and otherwise a low one.
    .caption = Lead the king. If it drives out the ace, the queen and jack are both winners.
whist-guide-return-suit = Return your partner’s suit
    .body = Their first lead tells you where they are long. When you win a trick, lead that suit back, unless you have a strong one of your own.
whist-guide-second-hand = Second hand plays low
    .body = Your partner plays last, and may win the trick cheaply. Keep your high cards to beat theirs.
whist-guide-third-hand = Third hand plays high
    .body = When your partner leads a small card, try to win the trick, or make the last player pay dearly for it. With touching cards, the lowest of them does the same work.
    .caption = Your partner leads a low club, and the next player follows low. Play the king.
whist-guide-draw-trumps = With five trumps, lead them
    .body = Draw the other side’s trumps, and your long suit can no longer be cut. With only two or three, keep them for trumping.
whist-guide-cashing-aces = The usual mistake: cashing every ace at once
    .body = An ace that you lead catches only small cards, and makes their king the best of the suit. Kept back, it can catch that king, and wins you the lead when your long suit is ready.

## Questions, each with its answer as the body.

whist-guide-why-no-score = We took six tricks. Why did they score nothing?
    .body = A side’s first six tricks are called the book, and never score. Only one side can pass six, so the seventh trick is the one to fight for.
whist-guide-who-gets-turned-card = Who gets the turned card?
    .body = The dealer. It is one of their thirteen, so everyone knows one trump in that hand.
whist-guide-which-of-us = Does it matter which of us takes a trick?
    .body = Not to the score, since partners’ tricks are added together. It only decides who leads next.
whist-guide-why-no-honours = We held the { -honours }. Why didn’t they count?
    .body = Either you began the deal one point short of game, or the tricks had already won it.

## Where the game comes from, and what else it is called.

whist-guide-origins = Whist grew out of an older English game, Ruff and { CAPITAL(-honours) }, in the seventeenth century. Edmond Hoyle’s treatise of 1742 made it a game to study, and it ruled the card rooms until its own child, Bridge, took over in about 1900. It is still played at whist drives in British village halls.
whist-guide-names = It was once called Whisk. Its relatives include Bid Whist, Solo Whist and Knock-out Whist.
