black-lady-listing-short = Short is as ever.
black-lady-listing-black-lady = Black Lady
    .about = Take no hearts.
