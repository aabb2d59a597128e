rating-level = That is even with the { $level } computer players.
rating-from =
    { $games ->
        [one] From one game against computer players, without a hint or an undo.
       *[other] From { $games } games against computer players, without a hint or an undo.
    } { $discarded ->
        [yes] A game counts even if you delete it, or leave it when behind. Luck could put it { $error } points off, either way.
       *[no] Luck could put it { $error } points off, either way.
    }
