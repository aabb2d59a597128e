### The help. Each game's rules and advice are in its own folder.

help-title = How to play
help-title-of = How{ "\u00A0" }to{ "\u00A0" }play { $game }
help-game = Game
help-part = Part of the help
help-parts =
    { $part ->
        [rules] Rules
        [advice] Advice
        [questions] Questions
       *[about] About
    }
help-contents = Contents
help-house-rules = What differs at this table
help-conventions-title = What to expect from a computer player
help-conventions-promises = This is its convention card. At every level, each call promises at least this much.
help-waiting = Fetching the rules…
help-failed = The help could not be fetched. Check the connection, and try again.
help-origins = Where it comes from
help-names = Other names

## Inviting house rules.

help-invitation-title = Does your table play it differently?
help-invitation-change = Most house rules can be set up before a game, saved and sent to the family.
help-invitation-tell = If yours is missing, we would like to hear it. Open a “House rule” issue at { $repository }, paste these rules into it, and say what you do instead.
help-invitation-label = The rules in force
help-invitation-issue = Open an issue

## Fairness.

help-fairness-title = Is it fair?
help-fairness-hidden-cards-title = The computer players never see a hidden card.
help-fairness-hidden-cards-body = At every level, each is given only what a person in its seat would know: its own hand, and what has been bid, turned up or played. Your computer partner can’t see your hand either. Upcard’s tests swap the hidden cards around and check that a seat’s view, and the choice made from it, stay exactly the same.
help-fairness-deals-title = The deals never depend on the level or the score.
help-fairness-deals-body = One random number, drawn as the game starts, fixes every shuffle in it. Nothing that happens later can change a card. The tests play a game at different levels and from different scores and check that the same cards are dealt, and that the shuffle favours no order.
help-fairness-check-title = You can check.
help-fairness-check-body = Export a game from Past games. The file holds that number and every hand as it was dealt, and Upcard’s source code is open for anyone to read.

## Credits.

help-credits-title = Credits
help-credits-body = The court cards are by Adrian Kennard, who gave them to the public domain (CC0). The icons are Lucide’s, and the typefaces are Fraunces and Figtree.
help-credits-licences = Licences
