## A deal's summary.

whist-table-win =
    { $ours ->
        [yes]
            { $odd ->
                [one] Your side wins { $odd } odd trick
               *[other] Your side wins { $odd } odd tricks
            }
        [none]
            { $odd ->
                [one] { $names } win { $odd } odd trick
               *[other] { $names } win { $odd } odd tricks
            }
       *[no]
            { $odd ->
                [one] They win { $odd } odd trick
               *[other] They win { $odd } odd tricks
            }
    }
whist-table-by-tricks = { $most } tricks to { $fewest }.
whist-table-honours =
    { $ours ->
        [yes] Your side scores { $points } for { -honours }.
        [none] { $names } score { $points } for { -honours }.
       *[no] They score { $points } for { -honours }.
    }

## Columns and cells, which are narrow.

whist-table-column-trumps = { CAPITAL(-trumps) }
whist-table-column-odd = Odd
whist-table-column-honours = { CAPITAL(-honours) }
whist-table-with-honours = { GAIN($points) }, with { -honours }
