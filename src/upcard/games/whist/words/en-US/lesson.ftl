whist-lesson-partner = In Whist, Íris, across from you, is your partner, and your side wants as many tricks as it can get.
