### A deal's summary, the score sheet and the result.

scores-player = Player
# What a watcher calls two partners.
scores-side = { $names }
# These two head columns, as some of each game's own words do. If several have over six letters, a phone breaks them.
scores-points = Points
scores-total = Total
scores-made = made
scores-missed = missed
scores-see-result = See the result
# Each of $ends is a name and a score.
scores-chart-label = The scores through the game. Now: { JOIN($ends, by: ", ") }.
# Heads a column of deals.
scores-deal-column = { CAPITAL(DEAL($word)) }

## The result.

scores-result-you-win = You win!
scores-result-your-side-wins = Your side wins!
scores-result-you-share = You share the win!
scores-result-wins = { $name } wins
scores-result-side-wins = { $names } win
scores-result-other-side-wins = The other side wins
scores-result-share = { $names } share the win
scores-result-many-share = { $players } players share the win
scores-result-margin =
    { $points ->
        [one] You won by { $points } point.
       *[other] You won by { $points } points.
    }
scores-result-placed =
    { $place ->
        [1] You came 1st.
        [2] You came 2nd.
        [3] You came 3rd.
       *[other] You came { $place }th.
    }
scores-result-consolation = Better luck next time.
scores-result-winner = Winner
scores-result-standings = Standings
scores-result-leave = Back to the menu

## The score sheet.

scores-sheet-title = Score sheet
scores-sheet-start = Start
# $goal says how the game is won.
scores-sheet-lowest-wins = { $goal }. The lowest score wins.
