scorepad-about = Keep score here. It knows your table’s rules, and works offline.
scorepad-setup-order = Name them clockwise around the table, and mark who deals first.
scorepad-setup-paper = Continue from paper
