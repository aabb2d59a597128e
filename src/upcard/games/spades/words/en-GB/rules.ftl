### The rules of Spades.

## House rules. Each has a title, an explanation in .about, and in .choice a short label for each named $value.

spades-rules-players = Players
    .about = Three play each alone, with seventeen cards and without the lowest club.
    .choice = { CAPITAL(SPELLED($value)) }
spades-rules-each-alone = Each alone
    .about = No partners: everyone bids and scores for themselves.
spades-rules-each-alone-conflicts = Three always play each alone.
spades-rules-top-trumps = Above the ace of spades
    .about = The big and little jokers take the place of the twos of clubs and hearts, and count as spades. The deuces are the two of diamonds and then the two of spades, next below the jokers.
    .choice =
        { $value ->
            [none] Nothing
            [jokers] Two jokers
           *[jokers-and-deuces] Jokers and deuces
        }
spades-rules-nil = Nil
    .about = A player may bid to take no tricks, for 100 won or lost.
spades-rules-blind-nil = Blind nil
    .about = One player of a side that is 100 or more behind may bid nil before seeing their cards, for 200 won or lost.
spades-rules-blind-nil-conflicts = It needs nil.
spades-rules-least-bid = A side must bid at least
    .about = The second partner to bid must make up the number.
    .choice =
        { $value ->
            [none] Any number
           *[4] Four
        }
spades-rules-only-for-partners = It has no effect when each plays alone.
spades-rules-break-spades = Spades must be broken
    .about = A spade can't be led until one has been played, unless the hand holds nothing else.
spades-rules-nil-helps = A nil's tricks help
    .about = The tricks of a failed nil count { -towards } the partner's bid.
spades-rules-bags = Bags
    .about = Each trick over the contract scores 1 and is a bag. Too many bring a penalty.
    .choice =
        { $value ->
            [10] Ten cost 100
            [5] Five cost 50
           *[off] No penalty
        }
spades-rules-ten-for-200 = Ten for 200
    .about = A contract of ten or more scores 200 if it is made.
spades-rules-floor = Floor
    .about = The game also ends when a score falls this low.
    .choice =
        { $value ->
            [none] No floor
           *[other] { SCORE($value) }
        }
spades-rules-deal-limit = Fixed number of deals
    .about = Play this many deals, and the highest total wins.
spades-rules-deal-limit-conflicts = The target and the floor then have no effect.

## A set-up that is refused.

spades-rules-blind-needs-nil = Blind nil can't be played without nil.
spades-rules-already-over =
    { $floor ->
        [none] Those scores have already ended the game: start below { $target }.
       *[other] Those scores have already ended the game: start below { $target } and above { $floor }.
    }

## What is wanted now. "Look", "blind nil" and "nil" are what a player may type.

spades-rules-time-to-look = Your cards are still face down: say look, or blind nil.
spades-rules-time-to-bid =
    { $nil ->
        [yes] It is time to bid: nil, or a number from { $least } to { $most }.
       *[no] It is time to bid: a number from { $least } to { $most }.
    }

## Bids that are refused.

spades-rules-blind-not-played = Blind nil isn't played at this table.
spades-rules-blind-only-behind = Blind nil is only for those who are 100 or more behind.
spades-rules-blind-too-late = You have seen your cards, so it is too late for blind nil.
spades-rules-bid-too-high = You can bid at most { $most }, the number of cards in your hand.
spades-rules-nil-not-played = Nil isn't played at this table, so bid at least { $least }.
# $partner is the number of tricks that the partner bid.
spades-rules-bid-too-low =
    { $partner ->
        [0] Your side must bid at least { $contract }. Your partner bid nil, so bid { $least } or more.
       *[other] Your side must bid at least { $contract }. Your partner bid { $partner }, so bid { $least } or more.
    }

## Plays that are refused.

spades-rules-which-joker = There are two jokers: say big joker or little joker.
spades-rules-not-broken = Spades aren't broken: you can't lead one until one has been played.
spades-rules-counts-as-spade = Spades aren't broken, and the { CARD($card) } counts as a spade.
