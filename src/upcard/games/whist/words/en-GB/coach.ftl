### What the coach says in Whist. The shared coach.ftl explains clauses, moves, aims and their values.

## The aim.

whist-coach-aim-odd-trick = wins the odd trick { $percent }% of the time
    .heading = Odd trick

## Reasons for cards.

whist-coach-need-one = your side needs one more for the odd trick
whist-coach-need-the-rest = your side needs all the rest
whist-coach-returns-the-lead = unlike { $rival }, this returns the suit that { $who } led first
whist-coach-second-hand-low = second hand plays low: { $who } has still to play, so save { $rival } for later
whist-coach-third-hand-high = third hand plays high: { $rival } could let { $who } win cheaply
