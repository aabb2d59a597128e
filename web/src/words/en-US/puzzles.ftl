puzzles-tagline = They come back until you get each one right twice.
puzzles-pile =
    { $pile ->
        [due] To solve
        [resting] Coming back
       *[learnt] Learned
    }
