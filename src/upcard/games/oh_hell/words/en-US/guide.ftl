oh-hell-guide-trumps-none = There is no { -trumps } in any round.
oh-hell-guide-trumps-rotate = { CAPITAL(-trumps) } goes by round, in rotation: { JOIN(SUIT($suits), by: ", ") }.
oh-hell-guide-listen-to-bids = Listen to the bids before yours
    .body = If the table has bid low, spare tricks will be up for grabs, so lean higher. If it has bid high, every trick will be fought for, so lean lower. The dealer hears the most.
oh-hell-guide-why-bid-is-barred = Why can’t I make the bid I want?
    .body = You are the dealer, and that bid would make everyone’s bids add up to the number of tricks. The hook forbids it, so that someone must miss. It falls on each player in turn, as the deal goes around.
