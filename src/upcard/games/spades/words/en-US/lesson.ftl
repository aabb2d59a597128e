spades-lesson-partner = In Spades, Íris, across from you, is your partner, and your tricks count together.
