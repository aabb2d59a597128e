### The player's own screen.

profile-title = You
profile-streak =
    { $days ->
        [one] { $days } day in a row
       *[other] { $days } days in a row
    }
profile-streak-counts = Your streak counts the days in a row on which you have finished a game.
profile-no-streak = Finish a game today to start a streak.
profile-ratings = Your ratings
profile-unrated = Not rated yet
profile-history-title = Past games
profile-history-about = Statistics, reviews and exports
profile-settings-title = Settings
profile-settings-about = Name, cards, speed and sound
