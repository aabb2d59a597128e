### The rules of Whist.

## House rules. Each has a title, an explanation in .about, and in .choice a short label for each named $value.

whist-rules-players = Players
    .about = Partners sit { -opposite }.
    .choice = { CAPITAL(SPELLED($value)) }
whist-rules-trumps = { CAPITAL(-trumps) }
    .about = The suit of the dealer's last card, or a list taken in rotation. A list of one suit fixes it for the game.
    .choice =
        { $value ->
            [turned] The turned card
           *[none] No { -trumps }
        }
whist-rules-honours = { CAPITAL(-honours) }
    .about = A side dealt the ace, king, queen and jack of { -trumps } scores 4, or 2 for three of them. They count after the tricks, and not for a side that began the deal one short of game.
whist-rules-deal-limit = Fixed number of deals
    .about = Play this many deals, and the higher total wins.

## A set-up that is refused.

whist-rules-negative-score = No side ever loses points in Whist, so a starting score can't be below 0.
