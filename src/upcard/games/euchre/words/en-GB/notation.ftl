### Why a file in Euchre Game Notation (EGN) can't be imported. Wherever there is a $why, it is a whole sentence.

## The places in a file. Each goes in the blank $where, which begins a sentence.

euchre-notation-file = This EGN file
euchre-notation-player = A player
euchre-notation-hand = Hand { $hand }
euchre-notation-trick = { $where }, trick { $trick }

## The file as a whole.

euchre-notation-is-match = This is a match of several games. Upcard reads them one at a time, as .egn files.
euchre-notation-other-version = This EGN file is of version { $version }, and Upcard reads only version 1.
euchre-notation-impossible-set-up = This EGN file holds a game that can't be set up. { $why }
euchre-notation-rule-lacking = This game is played with { $rule } set to { $value }, as ours can't be.
euchre-notation-bad-score = This EGN file must give a score as two whole numbers, not { $score }.
# $given and $counted are each the two sides' scores.
euchre-notation-wrong-final-score = This EGN file ends at { JOIN($given, by: " to ") }, but its finished hands come to { JOIN($counted, by: " to ") }.
euchre-notation-hand-count = This EGN file has { NUMBER($hands, useGrouping: "true") } hands, and should have 1 to { $most }.

## A hand that stops short. Records keep the first three, and euchre-notation-hand, so never rename those.

euchre-notation-stops-in-bidding = { $where } stops during the bidding.
euchre-notation-stops-in-trick = { $where } stops in trick { $trick }.
euchre-notation-left-out = { $why } It is left out.
euchre-notation-not-played-out = { $why } Upcard reads only hands that are played out.

## The order of the hands.

euchre-notation-after-the-end = Hand { $hand } comes after the game was won, with { $points } points.
euchre-notation-wrong-dealer = Hand { $hand } is dealt by seat { $dealer }, but the deal had passed to seat { $due }. Upcard reads only hands that follow one another.

## One hand.

euchre-notation-condensed = { $where } is in EGN's condensed form. Save the game in its expanded form, as JSON.
euchre-notation-bad-dealer = { $where }: the dealer must be a seat from 0 to 3, not { $dealer }.
euchre-notation-cards-exchanged = { $where } has cards exchanged before the play, which Upcard can't follow.
euchre-notation-extra-phase = { $where } has a phase besides one of bidding and one of play.

## Its calls.

euchre-notation-bad-call = { $where }, call { $nth } ({ $call }): { $why }
euchre-notation-bidding-over = The bidding is over.
euchre-notation-unknown-call = It doesn't say what was called.

## Its cards.

euchre-notation-too-many-tricks = { $where } has { $tricks } tricks, and should have { $due }.
euchre-notation-bad-trick = { $where } must be a list of { $size } cards, not { $given }.
euchre-notation-illegal = { $where }: seat { $seat } can't play { $card }. { $why }
euchre-notation-bad-hands = { $where } must give its players' cards as four lists of up to five.
euchre-notation-unknown-card = { $where }: { $given } doesn't say which card it is.
euchre-notation-not-in-pack = { $where }: { CARD($card, form: "the") } is not in this game's { -pack }.
euchre-notation-card-twice = { $where } has { CARD($card, form: "the") } in two places.
euchre-notation-too-many-cards = { $where }: seat { $seat } would have been dealt { $cards } cards.
