five-hundred-table-down =
    { $who ->
        [you] You went set in { $bid }
       *[other] { $who } went set in { $bid }
    }
