### The people who share a device.

people-name-needed = Type a name.
people-name-long = A name can have up to { $most } letters.
people-name-taken = { $name } already plays on this device. Choose another name.
people-full = This device has room for { $most } players. Remove one to add another.
people-not-stored = This browser would not store another player.
