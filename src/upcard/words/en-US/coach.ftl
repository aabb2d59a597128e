coach-partner-to-play = { $who } has yet to play, so save { $rival } for later
