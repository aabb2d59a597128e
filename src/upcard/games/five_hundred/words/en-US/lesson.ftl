five-hundred-lesson-partner = In Five Hundred, Íris, across from you, is your partner, and your tricks count together.
