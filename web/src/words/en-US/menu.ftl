menu-place =
    { $place ->
        [1] You are 1st with { SCORE($score) }
        [2] You are 2nd with { SCORE($score) }
        [3] You are 3rd with { SCORE($score) }
       *[other] You are { $place }th with { SCORE($score) }
    }
