### Around a game against the computer.

play-settings = Settings
play-new-game = New game
play-play-again = Play again
play-done = Done
play-reviewed = This deal has been reviewed, so it cannot be taken back.
play-stand-in = Casual makes the first moves while the stronger players download, so this game isn’t rated.
play-problems =
    { $kind ->
        [unreadable] This saved game cannot be read. It has been kept, and the menu lets you download it.
        [refused] This game cannot be started.
       *[fault] The game has stopped unexpectedly. It is saved up to the last move.
    }

## Replacing an unfinished game.

play-replace-title = Start a new game?
play-replace-body = The game that you have not finished will be lost.
play-replace-rated = If you are behind in it, it can still lower your rating.
play-replace-confirm = Start a new game
