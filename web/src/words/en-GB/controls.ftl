### Controls that several screens share.

controls-copy = Copy
controls-send = Send
controls-copied = Copied.
controls-by-hand = It is selected: copy it as you would any text.
# Names a button that changes a score's sign. $whose is the label of that score.
controls-negate = Plus or minus: { $whose }
