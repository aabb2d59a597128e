### Puzzles.

puzzles-title = Puzzles
puzzles-own = Your own mistakes
puzzles-tagline = They come back until you have got each right twice.
puzzles-starters = Find the best move. Each game’s puzzles run from easy to hard.
puzzles-progress =
    { $solved ->
        [0]
            { $all ->
                [one] { $all } puzzle
               *[other] { $all } puzzles
            }
       *[other] { $solved } of { $all } solved
    }
puzzles-again = Again
puzzles-number = Puzzle { $number } of { $all }
puzzles-starter-note = One move is clearly best here. Can you find it?
puzzles-withdrawn = On a closer look this position has no clear answer, so it won’t come back.
puzzles-start = Start
puzzles-none = Review one of your games, and its mistakes will turn up here too.
puzzles-all-done = Nothing is due. A puzzle comes back after a day if you missed it, and three if you solved it.
puzzles-intro = Find a better move
puzzles-intro-note = You made a mistake here in one of your games.
puzzles-tricks = The tricks so far
puzzles-led = led
puzzles-won = won
puzzles-ready = To the table
puzzles-solved = Solved
puzzles-missed = Not this time
puzzles-next = Next puzzle
puzzles-finish = Finish
puzzles-in-review = See all the hands
puzzles-pile =
    { $pile ->
        [due] To solve
        [resting] Coming back
       *[learnt] Learnt
    }
