### The player's rating.

rating-title = Rating
rating-provisional = provisional
rating-first = Your first rating
rating-up = Your rating is up { $points }
rating-down = Your rating is down { $points }
rating-same = Your rating is unchanged
# In these four, each value is the name of a level, such as Expert.
rating-below = The { $level } computer players are still ahead.
rating-level = That is level with the { $level } computer players.
rating-between = That is between the { $lower } and { $upper } computer players.
rating-above = That is above the { $level } computer players.
rating-early = It is provisional: luck plays a big part.
rating-unrated =
    { $cause ->
        [someone-else] Not rated, since it is someone else’s game.
        [repeat] Not rated, since you had played these cards before.
        [friends] Not rated, since other people played.
        [hint] Not rated, since you took a hint.
        [undo] Not rated, since you took a move back.
       *[stand-in] Not rated, since Casual made the first moves.
    }
rating-from =
    { $games ->
        [one] From one game against computer players, without a hint or an undo.
       *[other] From { $games } games against computer players, without a hint or an undo.
    } { $discarded ->
        [yes] A game counts even if you delete it, or leave it when behind. Luck could put it { $error } points out, either way.
       *[no] Luck could put it { $error } points out, either way.
    }
rating-none = Finish a game against computer players, without a hint or an undo, to get a rating.
rating-chart = Your rating game by game, from { $first } to { $last }.
rating-former-levels = Strong and Expert have improved since some of these games, which count just as they did then. The lines show them as they are today.
rating-harder = You are ready for { level }.
rating-closer = { level } would be a closer match.
rating-try-level = Play { level }
