hearts-table-play-on = The lowest score is tied, so the game goes on.
