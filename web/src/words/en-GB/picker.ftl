### The rule picker. The options themselves are described by the engine.

picker-title = House rules
picker-link = Change the rules
picker-game = Game
picker-quick = Rules
picker-preset = Start from
picker-players = Players
picker-adjust = Adjust
# $count is how many options of a group are changed.
picker-changed = { $count } changed
picker-changed-mark = Changed
picker-reset = Back to plain { $preset }
picker-cleared = Your changes to { $preset } have been set aside.
picker-bring-back = Bring them back
picker-differences = What differs from the standard game
picker-no-differences = Nothing: these are the standard rules.
picker-instead-of = Standard: { $standard }
picker-read = Read these rules in full
picker-a-number = Choose a number
picker-a-list = Our own list
picker-list-hint = Separate them with commas. A run can be written as 1-7.
picker-list-of = { $title }: the list
picker-add = Add { $item }
picker-remove-last = Remove the last
picker-less = { $title }: less
picker-more = { $title }: more
picker-sent = Rules sent to you
# $summary is menu-rules-summary.
picker-sent-are = This link sets up { $summary }.

## Saved rules.

picker-saved-title = Your saved rules
picker-saved-save = Save
picker-saved-done = Saved
picker-saved-dialog = Save these rules
picker-saved-name = Name
picker-saved-placeholder = Grandma’s rules
picker-saved-replaces = This will replace the rules that already have this name.
picker-saved-replace = Replace
picker-saved-full = You have { $most } saved sets of rules, which is the limit. Delete one first.
picker-saved-remove = Delete { $name }
picker-saved-confirm = Delete “{ $name }”?
picker-saved-delete = Delete

## Sharing rules.

picker-share-button = Share
picker-share-dialog = Share these rules
picker-share-about = Whoever opens this link gets these rules, ready to play.
picker-share-label = Link
picker-share-local = This address leads only to this computer. For a link that others can open, share from the address that they use to reach Upcard.
