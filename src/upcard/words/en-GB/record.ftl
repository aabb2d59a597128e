### Why a game's record can't be written or read. $given is already in quotation marks, and $cause is a whole sentence.

record-of-sampled-game = This game was sampled in deal { $deal }. The deals before that are unknown, so it has no record.

## The file.

record-empty = This record is empty.
record-not-ours = This is not an Upcard game record.
record-is-backup = This is a backup, not one game's record. `upcard review` and the page open it.
record-too-large = This record is over 1 MB, far more than any game needs.
record-too-deep = This record is nested more than { $most } deep, which no game needs.
record-not-text = This record is not UTF-8 text.
record-huge-number = This record holds a number too large to read.
record-cut-short = This record is cut short, at line { $line }.
# $fault is in the words of Python's JSON reader.
record-damaged = This record is damaged at line { $line }, column { $column }: { $fault }.
record-newer-version = This record has a newer format, version { $version }. Update Upcard to open it.
record-no-such-version = There is no record format version { $version }.

## Its fields. $where names what holds the field, such as record-itself or "Deal 2".

record-itself = The record
record-field-missing = { $where } has no "{ $name }".
record-field-wrong =
    { $kind ->
        [str] { $where }: "{ $name }" must be text, not { $given }.
        [int] { $where }: "{ $name }" must be a whole number, not { $given }.
        [bool] { $where }: "{ $name }" must be true or false, not { $given }.
        [list] { $where }: "{ $name }" must be a list, not { $given }.
       *[dict] { $where }: "{ $name }" must be an object, not { $given }.
    }

## The game in it.

record-unknown-game = This record is of an unknown game, { $given }.
record-bad-seed = The record's seed must be a whole number, not { $given }.
record-impossible = This record's set-up is impossible. { $cause }
record-bad-action = Deal { $deal }, action { $place } ({ $given }): { $cause }
record-deal-unfinished = The deal before is unfinished.
record-deal-over = The deal is over.
