### Mending a choice of house rules. $option is an option's title.

house-rules-list-empty = Add at least one entry to “{ $option }”.

## The button that makes the changes. It names one or two, and $more says whether there are others.

house-rules-remedy =
    { $more ->
        [yes] { CAPITAL(JOIN($changes, by: ", and ")) }, and so on
       *[no] { CAPITAL(JOIN($changes, by: ", and ")) }
    }
house-rules-play = play { $preset }
house-rules-leave-out = leave out { $given }
house-rules-turn-on = turn “{ $option }” on
house-rules-turn-off = turn “{ $option }” off
house-rules-set = set “{ $option }” to { $value }
