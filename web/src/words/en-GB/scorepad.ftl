### The score pad. Its questions are the engine's.

scorepad-title = Score pad
scorepad-none = Playing with real cards?
scorepad-about = Keep the score here. It knows your table’s rules, and works offline.
scorepad-start = New score pad
scorepad-restore = Bring back pads from an export
scorepad-open = Still playing
scorepad-finished = Finished
scorepad-full = There is room for { $most } pads. Delete an old one first.
scorepad-missing = This score pad is not on this device.
scorepad-failed = The score pad has stopped unexpectedly. Nothing that you entered has been lost.
scorepad-download = Download it
scorepad-remove = Delete
scorepad-remove-one = Delete: { $title }
scorepad-confirm = Delete this score pad?
scorepad-warning = Its result leaves the table of wins too. Only an export can bring it back.
scorepad-place =
    { $place ->
        [1] 1st
        [2] 2nd
        [3] 3rd
       *[other] { $place }th
    }
scorepad-standings = Totals
scorepad-again = Play again
scorepad-keep-safe = Keep these scores safe
scorepad-deals = { $name } deals
scorepad-take-back = Take back the last entry
scorepad-filled = filled in
# For a screen reader. $topic is a question's topic, such as "Bids", and $whose is the player that it is about, if any.
scorepad-change = Change { $topic } { $whose }: { $answer }
scorepad-correct-hint = Tap an answer to change it.
scorepad-keep = Keep the change
scorepad-sheet = Score sheet
scorepad-sheet-hint = Tap a pencil to correct that line.
scorepad-correct = Correct { DEAL($word) } { $number }:
scorepad-brought-forward = Before
scorepad-beyond =
    { $lines ->
        [one] With that correction the game ended earlier, so { $lines } later line is kept but not counted.
       *[other] With that correction the game ended earlier, so { $lines } later lines are kept but not counted.
    }
scorepad-share-title = Share the scores
scorepad-share-label = The scores as text
scorepad-share-csv = Spreadsheet (CSV)
scorepad-rename-title = Change the names
scorepad-rename-done = Done
scorepad-winners =
    { $several ->
        [yes] { $names } win
       *[no] { $names } wins
    }
scorepad-correcting =
    { $deals ->
        [none] Correcting { DEAL($word) } { $number }
       *[other] Correcting { DEAL($word) } { $number } of { $deals }
    }

## A new pad.

scorepad-setup-players = Players
scorepad-setup-order = Name them clockwise round the table, and mark who deals first.
# Each of $sides is the names of one side's players.
scorepad-setup-partners = { JOIN($sides, by: " play against ") }.
scorepad-setup-deals = Deals
scorepad-setup-deals-first = { $name } deals first
scorepad-setup-count = How many
scorepad-setup-paper = Carry on from paper
scorepad-setup-paper-hint = Give the totals so far, and mark whoever deals next.
scorepad-setup-played = { CAPITAL(DEAL($word, form: "many")) } played so far
scorepad-setup-begin = Start scoring

## The table of wins.

scorepad-wins-title = Wins
scorepad-wins-player = Player
scorepad-wins-played = Played
scorepad-wins-won = Won
