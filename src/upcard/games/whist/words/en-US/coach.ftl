whist-coach-second-hand-low = second hand plays low: { $who } has yet to play, so save { $rival } for later
