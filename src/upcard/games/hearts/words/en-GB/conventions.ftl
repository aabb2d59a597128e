## Customs. "It" is a computer player.

hearts-conventions-for-itself = It plays for itself. The computer players don’t know which seats are people, and send no signals.
hearts-conventions-stops-moon = It takes hearts to stop the moon of a player who has all the points, and { $points } or more. When it plays last, it counts that trick’s hearts too.
hearts-conventions-takes-jack = When it plays last, it takes the jack of diamonds, unless that may cost it the queen.
hearts-conventions-plays-on = When it is { $points } or more behind, it doesn’t choose to put a player out with the queen.
