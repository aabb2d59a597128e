## The question about honours. Its topic is a word or two over the answers.

whist-pad-honours = Who was dealt the ace, king, queen and jack of { -trumps }?
    .topic = { CAPITAL(-honours) }
whist-pad-two-each = Two each
# An answer: $name is a side, and $honours is how many of the four it held.
whist-pad-held = { $name }, { SPELLED($honours) }

## The sheet.

whist-pad-turn-last-card = Turn the last card for { -trumps }
whist-pad-took-with-honours = took { $tricks }, { -honours }
