five-hundred-guide-burying = The bidder picks up the kitty, buries any { SPELLED($kitty) } cards face down, and leads to the first trick. Each trick’s winner leads to the next.
five-hundred-guide-misere-is = { CAPITAL(-misere) }, or misère, is a bid to take no trick at all, alone and without { -trumps }.
five-hundred-guide-following-the-joker = What do I follow when the joker is led?
    .body = { CAPITAL(-trumps) }, if there is a trump suit. Otherwise it calls no suit, and you may throw whatever you like.
five-hundred-guide-names = 500, or Cinq Cents in Quebec. { CAPITAL(-misere) } is also called misère, and the kitty the widow or the blind.
