black-lady-table-pass-verb = Pass
black-lady-table-pass-prompt =
    { $count ->
        [one] Choose { $count } card to pass
       *[other] Choose { $count } cards to pass
    }
black-lady-table-pass-confirm = Pass these { $count }
black-lady-table-pass-title = Cards to pass
black-lady-table-pass-done =
    { $who ->
        [you] You have passed
       *[other] { $who } has passed
    }
black-lady-table-pass-question =
    { $who ->
        [you] What do you pass?
       *[other] What does { $who } pass?
    }
black-lady-table-pass-waiting = { $name } is passing
black-lady-table-passed-to-you = passed to you
