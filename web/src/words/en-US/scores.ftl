scores-result-placed =
    { $place ->
        [1] You came in 1st.
        [2] You came in 2nd.
        [3] You came in 3rd.
       *[other] You came in { $place }th.
    }
