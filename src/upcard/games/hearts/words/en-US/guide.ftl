hearts-guide-deal = All { $cards } cards are dealt, { $each } each. Aces are high, and there is no { -trumps }.
hearts-guide-pass-rotates = Deal by deal they go { JOIN($directions, by: ", then ") }, and then around again.
hearts-guide-target = The game ends after a deal that leaves someone { -on-score } { $target } or more, and the lowest total wins. If the lowest is tied, play goes on until it isn’t.
hearts-guide-are-hearts-trumps = Are hearts { -trumps }?
    .body = No. There is no { -trumps }, so a heart wins a trick only when hearts are led.
