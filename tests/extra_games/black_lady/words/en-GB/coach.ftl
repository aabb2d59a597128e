black-lady-coach-aim-clean = takes no points { $percent }% of the time
    .heading = No points
black-lady-coach-move-pass = pass { CARD($cards, form: "the") }
    .if = if you { black-lady-coach-move-pass }
