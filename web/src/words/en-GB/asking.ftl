### Asking the coach about a hand. The prompts are the engine's.

asking-title = Ask the coach
asking-players = Players
asking-turned = Turned
asking-changing = Tap the card to take out
asking-dealer = Who dealt
asking-kind = This { DEAL($word) }
asking-scores = Scores before it, if they matter
asking-hand = Your hand
asking-change-hand = Change a card
asking-type = Or type them
asking-example = Or type: AS, 10h, queen of clubs
asking-add = Add
asking-whole = That is all
asking-so-far = So far
asking-take-back = Take back the last thing
# $why is one or more whole sentences.
asking-left-out = What no longer fits is left out. { $why } The arrow brings it back.
asking-fresh = Start again
asking-assumed = Dealer: { $dealer }
asking-follow = I did that
asking-play-out = Play it out
asking-forced = You have only one choice here.
asking-figures = The figures

## Sharing a hand.

asking-share-title = Share this hand
asking-share-about = Anyone who opens this link sees your cards and the play so far, and gets the coach’s advice.
asking-share-label = The link
