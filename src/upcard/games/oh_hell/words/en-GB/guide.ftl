### The help for Oh Hell: the rules in force, advice, questions and origins.

## The aim and the deal.

oh-hell-guide-aim =
    Look at your cards, say how many tricks you will take, and then take exactly that many. One too many is as much a miss as one too few. { $rounds ->
        [one] The highest total after { $rounds } round wins, and a tie is shared.
       *[other] The highest total after { $rounds } rounds wins, and a tie is shared.
    }
oh-hell-guide-deal = { CAPITAL(SPELLED($players)) } play, each alone, with { $cards } cards: ace high, down to the { CARD($lowest, form: "rank") }. The deal passes to the left, with a fresh shuffle each time.
oh-hell-guide-hand-sizes = The cards dealt to each player, round by round: { JOIN($sizes, by: ", ") }.
oh-hell-guide-forehead = In a one-card round the card goes on your forehead: you see everyone’s but your own.

## Trumps.

oh-hell-guide-trumps = { CAPITAL(-trumps) }
oh-hell-guide-trumps-none = There are no { -trumps } in any round.
oh-hell-guide-trumps-turned = After the deal the next card is turned up. Its suit is { -trumps }, and the card is out of play.
oh-hell-guide-trumps-fixed = { CAPITAL(SUIT($suit)) } are { -trumps }.
oh-hell-guide-trumps-rotate = { CAPITAL(-trumps) } go by round, in rotation: { JOIN(SUIT($suits), by: ", ") }.
# $rounds lists their numbers, and $count is how many there are.
oh-hell-guide-rounds-without-trumps =
    { $count ->
        [one] Round { $rounds } has no { -trumps }.
       *[other] Rounds { $rounds } have no { -trumps }.
    }

## Bidding.

oh-hell-guide-bidding = Bidding
oh-hell-guide-bid-at-once = Everyone bids at once, from { -zero-bid } up to the number of cards in hand. The bids stay hidden until all are in, and they may add up to anything.
oh-hell-guide-bid-in-turn = From the dealer’s left, each player bids once, from { -zero-bid } up to the number of cards in hand.
oh-hell-guide-no-hook = There is no hook: the bids may add up to anything, so everyone might make theirs.
# $least is the smallest hand at which the hook holds.
oh-hell-guide-hook =
    { $least ->
        [1] The dealer, who bids last, may not make the bids add up to the number of tricks.
       *[other] In rounds of { $least } cards or more the dealer, who bids last, may not make the bids add up to the number of tricks.
    } That is the hook, and it means that someone must miss.
oh-hell-guide-hook-example =
    { $cards ->
        [one] With { $cards } card each and { $others } bid so far, the dealer may bid anything but { $barred }.
       *[other] With { $cards } cards each and { $others } bid so far, the dealer may bid anything but { $barred }.
    }

## The play, and its pictures.

oh-hell-guide-first-lead =
    { $rule ->
        [dealer] The dealer leads to the first trick.
        [highest-bidder] The first of the highest bidders leads to the first trick.
       *[dealers-left] The player on the dealer’s left leads to the first trick.
    }
oh-hell-guide-must-trump = Follow suit if you can. If you can’t, play a trump if you have one, or else any card.
oh-hell-guide-breaking-trumps = { CAPITAL(-trumps) } can’t be led until one has been played, unless you hold nothing else.
oh-hell-guide-lead-trumps-freely = { CAPITAL(-trumps) } may be led at any time.
oh-hell-guide-following = { CAPITAL(SUIT($led)) } are led, so from this hand you must play one of the two { SUIT($led) }.
oh-hell-guide-discarding = The queen is led and the { CARD($best) } wins. The ace is only a discard.
oh-hell-guide-trumping = { CAPITAL(SUIT($trumps)) } are { -trumps }. The last player has no { SUIT($led) }, and wins with a trump.

## The score. The numbers are points. $short says whether a rule is only for taking too few tricks.

oh-hell-guide-made =
    { $each ->
        [0] Take exactly your bid and you score { $bonus }.
       *[other] Take exactly your bid and you score { $bonus }, plus { $each } for each trick.
    }
oh-hell-guide-made-squared = Take exactly your bid and you score { $bonus }, plus your bid times itself.
oh-hell-guide-made-zero = A made bid of { -zero-bid } scores { $points }.
oh-hell-guide-missed =
    { $short ->
        [yes]
            { $each ->
                [0] Take too few, and you score nothing.
               *[other] Take too few, and you score { $each } for each trick you took.
            }
       *[no]
            { $each ->
                [0] Miss, and you score nothing.
               *[other] Miss, and you score { $each } for each trick you took.
            }
    }
oh-hell-guide-missed-costs =
    { $short ->
        [yes]
            { $each ->
                [0] Take too few, and you lose { $cost } for each trick short.
               *[other] Take too few, and you score { $each } for each trick you took and lose { $cost } for each trick short.
            }
       *[no]
            { $each ->
                [0] Miss, and you lose { $cost } for each trick over or under.
               *[other] Miss, and you score { $each } for each trick you took and lose { $cost } for each trick over or under.
            }
    }
oh-hell-guide-missed-rising =
    { $short ->
        [yes] Take too few, and you lose { $one } for one trick short, { $two } for two, { $three } for three, and so on.
       *[no] Miss, and you lose { $one } for one trick over or under, { $two } for two, { $three } for three, and so on.
    }
oh-hell-guide-missed-bonus-plus-bid =
    { $short ->
        [yes] Take too few, and you lose { $bonus } plus your bid.
       *[no] Miss, and you lose { $bonus } plus your bid.
    }
oh-hell-guide-going-over =
    { $cost ->
        [tricks-taken] Take too many, and you score 1 for each trick you took.
        [0] Take too many, and you score nothing.
       *[other] Take too many, and you lose { $cost } for each trick over.
    }
oh-hell-guide-column-taken = Taken

## Advice. Each has a title and a body, and a caption if it has a picture.

oh-hell-guide-count-winners = Count what will really win
    .body = An ace is usually a trick, a king with a card beside it more often than not, and a queen only sometimes. The more players there are, and the longer your suit, the less a high card is worth.
oh-hell-guide-high-trumps = High trumps are the surest tricks
    .body = Nothing can cut them. That goes both ways: they will win whether you bid for them or not.
    .caption = Spades are { -trumps }. The two top trumps are certain and the ace of hearts is likely: bid three.
oh-hell-guide-bid-nothing = With few cards, think of bidding { -zero-bid }
    .body = In rounds of one to three cards you have little room to steer. On a weak hand bid { -zero-bid }, and { -be-rid-of } your highest cards at the first safe chance.
oh-hell-guide-lose-expensively = Once you have your tricks, lose expensively
    .body = Play the highest card that still loses, and keep the low ones for ducking later.
    .caption = The king of diamonds is winning and you want no more tricks. Throw the queen, not the jack.
oh-hell-guide-big-bids = A big bid pays far more
    .body = The square grows fast: a bid of two adds 4 to the bonus, and a bid of five adds 25. With a strong hand and two bids in mind, take the higher.
oh-hell-guide-miss-by-one = If you must miss, miss by one
    .body = Each trick off costs more than the one before, so keep close to a bid that you can’t make.
oh-hell-guide-bid-lower = When in doubt, bid the lower
    .body = A trick too many is better for you than a trick too few at this table.
oh-hell-guide-bid-higher = When in doubt, bid the higher
    .body = A trick too many is worse for you than a trick too few at this table.
oh-hell-guide-spoil-the-leader = Watch who still needs tricks
    .body = When your own bid is safe or past saving, spoil the leader’s. Push a trick on a player who has enough, and take one from a player who is short.
oh-hell-guide-listen-to-bids = Listen to the bids before yours
    .body = If the table has bid low, spare tricks will be going begging, so lean upwards. If it has bid high, every trick will be fought for, so lean downwards. The dealer hears the most.
oh-hell-guide-draw-trumps = With long trumps, lead them
    .body = If you have tricks to find, draw the others’ trumps first. Your aces and kings are then safe.

## Questions, each with its answer as the body.

oh-hell-guide-why-bid-is-barred = Why can’t I make the bid I want?
    .body = You are the dealer, and that bid would make everyone’s bids add up to the number of tricks. The hook forbids it, so that someone must miss. It falls on each player in turn, as the deal goes round.
oh-hell-guide-what-if-overbid = What if the others have already bid too many?
    .body = Then no bid of yours could make the total come out even, and you may bid what you like.
oh-hell-guide-why-no-bonus = I took more than I bid. Why no bonus?
    .body = Only the exact number counts. Avoiding tricks is as much the game as winning them.
oh-hell-guide-after-going-over = I have already gone over. What now?
    .body = Take all you can. Each trick still scores, and one that you take may be one that a rival needed.
oh-hell-guide-must-i-trump = Must I trump when I can’t follow suit?
    .body = No. You may play any card, which makes it the best moment to throw away a dangerous one.
oh-hell-guide-who-gets-turned-card = Does anyone get the turned card?
    .body = No, it stays out of play. That is worth noticing: if it is the ace, the king is the top trump.
oh-hell-guide-is-every-card-dealt = Is every card in someone’s hand?
    .body = Only when the whole { -pack } is dealt. In a short round most of it is not, so a middling card often wins.

## Where the game comes from, and what else it is called.

oh-hell-guide-origins = Oh Hell is a child of Whist that turned up in London and New York in the 1930s. Its new idea was that a bid must be exact, which makes a poor hand as playable as a good one. It has spread mostly by word of mouth, and hardly two families score it alike.
oh-hell-guide-names = Oh Pshaw, Blackout, Elevator, Up and Down the River, Contract Whist and Nomination Whist. Its cousins include Kachuful in India, Plump in Sweden, Boerenbridge in the Netherlands, Podrida in Spain and South America, and Romanian Whist.
