### The people who share a device.

people-title = Players on this device
people-add = Add a player
people-add-for = If you share this device
people-add-about = Each player has their own games, ratings, streak and settings. What is here now stays yours.
people-add-confirm = Add
people-your-name = Your name
people-new-name = The new player’s name
people-edit = Rename or remove { $name }
people-name = Name
people-save = Save

## Why a person can't be added, or have a name.

people-name-needed = Type a name.
people-name-long = A name can have up to { $most } letters.
people-name-taken = { $name } already plays on this device. Choose another name.
people-names-alike = The two names must differ.
people-full = This device has room for { $most } players. Remove one to add another.
people-not-stored = This browser would not store another player.

## Removing a person.

people-remove = Remove…
people-remove-title = Remove { $name }?
people-remove-about =
    { $games ->
        [0] This deletes { $name }’s games in progress, settings and seats at friends’ tables from this device. It cannot be undone.
        [one] This deletes { $name }’s past game, games in progress, ratings, settings and seats at friends’ tables from this device. It cannot be undone.
       *[other] This deletes { $name }’s { NUMBER($games, useGrouping: "true") } past games, games in progress, ratings, settings and seats at friends’ tables from this device. It cannot be undone.
    }
people-export = Export their games first
people-exporting = Packing their games…
people-exported = Keep the file. Importing it brings { $name } back, here or on another device.
people-remove-confirm = Remove for good
people-not-removed = This browser would not delete everything. Try again.

## At a friends' table where someone else on the device has a seat.

people-seated =
    { $count ->
        [one] You are here as { $you }. { $names } is at this table from the same device.
       *[other] You are here as { $you }. { $names } are at this table from the same device.
    }
people-switch-to = Switch to { $name }
