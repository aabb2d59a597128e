"""The game in a terminal. It draws the same messages as the page."""
