black-lady-rules-players = Players
    .about = Each plays alone.
    .choice = Four
black-lady-rules-deal-limit = Deals
    .about = How many are played.
black-lady-rules-time-to-choose = It is time to choose a card, such as QS.
