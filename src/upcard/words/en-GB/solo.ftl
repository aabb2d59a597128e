### The game of one person against computer players, in the browser.

solo-not-one-person = Only a game of one person against computer players can be played on here.
