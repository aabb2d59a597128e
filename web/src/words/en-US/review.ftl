review-lost-title = Points lost per deal
review-lost-game = { $date }: { $points } points per deal
