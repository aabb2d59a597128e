oh-hell-rules-pack = { CAPITAL(-pack) }
    .about = A short { -pack } keeps only the highest cards, eight for each player.
    .choice =
        { $value ->
            [full] 52 cards
           *[short] Top 8 cards per player
        }
