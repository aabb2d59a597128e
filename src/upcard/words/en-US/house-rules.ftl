house-rules-list-empty = Add at least one entry to “{ $option }.”
