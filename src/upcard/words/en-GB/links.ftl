### Links that can't be opened as they are.

## Any link. $what names what it should lead to, such as links-house-rules.

links-too-long = This link is over { NUMBER($most, useGrouping: "true") } characters, longer than any link to { $what }.
links-cut-short = This link is cut short, or is not a link to { $what }. Ask for it again.
links-newer = This link was made by a newer Upcard. Update this one to open it.

## A link to house rules. The last two are buttons.

links-house-rules = house rules
links-rules-damaged = This link has been cut short or changed, so some of its rules may be missing or wrong.
links-use-readable-rules = Use the rules that can be read
links-use-standard-rules = Start from the standard rules
