friends-visit-outdated = Upcard has been updated on the server. Load the new version to continue: your seat is safe.
friends-lobby-free = Open seat
friends-lobby-bots = Bots in the open seats
friends-seat-get-up = Stand up and watch
