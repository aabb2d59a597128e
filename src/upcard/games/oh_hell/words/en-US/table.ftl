oh-hell-table-bids-level = Bids even
