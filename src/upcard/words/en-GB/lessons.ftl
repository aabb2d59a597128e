### The lesson that all the games share. Each message is one sentence, of about 100 letters at most.
### .otherwise is shown after a wrong move. Kristján, Íris and Tómas are the other players.

lessons-basics-title = Tricks and trumps
# The title of a deal, in any lesson.
lessons-example = Example { $number } of { $examples }

## A trick and the lead.

lessons-trick = Everyone plays one card in turn, and those four cards are called a trick.
lessons-highest-wins = The highest card takes the trick, so tap your king.
    .otherwise = The three is lower than Íris’s ten. Try the king.
lessons-ranks = The trick is yours, since cards rank ace, king, queen, jack, ten, and so on down to the two.
lessons-lead = Whoever takes a trick plays first to the next, which is called leading: lead your three.
lessons-other-suits-lose = Your three wins, because you led a heart, and cards of other suits don’t count.

## Following suit.

lessons-follow-suit = You must follow suit if you can: a diamond was led, so play a diamond.
lessons-throw-away = With no clubs you may play any card, but it can’t win, so throw away your diamond.
    .otherwise = That is allowed, but even an ace loses when it doesn’t follow suit. Keep it for later.
lessons-highest-club-wins = Tómas led a club, and his is the highest club, so he takes the trick.

## Trumps.

lessons-trumps = In most games one suit is { -trumps }, and the sign at the top says that here it is spades.
lessons-trump-it = You have no hearts, and a trump beats any card of another suit, so take the trick.
    .otherwise = A diamond can’t win when hearts are led. Try your spade, which is a trump.
lessons-trump-wins = Your little trump beats the ace, and now you know how tricks work.
