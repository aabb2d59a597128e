### The daily games.

daily-title = Daily games
daily-tagline = Each day everyone gets the same cards and the same opponents.
daily-play = Play
daily-done = See how you did
daily-played = You have played this one.
daily-earlier = Another day’s game is unfinished.
daily-replaces = You have not finished another day’s game. This one will take its place. If you are behind in it, it can still lower your rating.
daily-finish = Finish the other game
daily-replace = Play this one
daily-length =
    { $deals ->
        [none] A whole game
        [one] { CAPITAL(SPELLED($deals)) } { DEAL($word) }
       *[other] { CAPITAL(SPELLED($deals)) } { DEAL($word, form: "many") }
    }

## The calendar.

daily-calendar-title = Past days
daily-calendar-earlier = The month before
daily-calendar-later = The month after
daily-calendar-day =
    { $games ->
        [0] { $date }
        [one] { $date }, { $games } game played
       *[other] { $date }, { $games } games played
    }
# Heads a narrow column. Monday is 1.
daily-calendar-weekday =
    { $day ->
        [1] Mo
        [2] Tu
        [3] We
        [4] Th
        [5] Fr
        [6] Sa
       *[7] Su
    }

## A result to share.

daily-result-title = Share your result
daily-result-heading = Upcard daily { $game }, { $date }
daily-result-experts = Expert got { $total } on my cards.
daily-result-experts-net =
    { $points ->
        [0] Expert did the same on my cards.
        [one]
            { $better ->
                [yes] Expert did { $points } point better on my cards.
               *[no] Expert did { $points } point worse on my cards.
            }
       *[other]
            { $better ->
                [yes] Expert did { $points } points better on my cards.
               *[no] Expert did { $points } points worse on my cards.
            }
    }
daily-result-key = A square for each deal: green where you beat Expert, yellow where you tied, and red where it did better.
# $theirs is none unless there are just two sides. $help counts hints and undos.
daily-result-mine =
    { $won ->
        [yes]
            { $theirs ->
                [none] I won with { $ours }
               *[other] I won, { $ours } to { $theirs }
            }
       *[no]
            { $theirs ->
                [none] I lost with { $ours }
               *[other] I lost, { $ours } to { $theirs }
            }
    }{ $help ->
        [none] { "." }
       *[other] { " " }({ $help }).
    }
