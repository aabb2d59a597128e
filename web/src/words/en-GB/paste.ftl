### Pasting a link.

paste-title = Paste a link
paste-about = A table, rules or a challenge
paste-label = A table’s code, or a link to a table, to house rules, to a challenge or to a hand. The whole message will do.
paste-paste = Paste
paste-open = Open
paste-by-hand = The browser would not hand over what you copied. Paste it into the box yourself.
paste-no-link = There is no Upcard link or code in that. Copy the whole link, with the part after its “#”.
paste-elsewhere = That table is on another server, { $server }, so it cannot be played here.
paste-open-there = Open it there
