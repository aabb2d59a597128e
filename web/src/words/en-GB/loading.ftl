### While the engine is downloaded.

loading-rules = Fetching the cards
loading-starting = Shuffling
loading-bots = Fetching the computer players
loading-coach = Fetching the coach
loading-stalled = The download was interrupted. Trying again…
