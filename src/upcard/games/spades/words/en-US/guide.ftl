spades-guide-left-out = The { -pack } is used without { CARD($cards, form: "the") }.
spades-guide-failed-nil-helps = Your partner’s bid is scored separately. If the nil fails, its tricks count { -towards } that bid.
