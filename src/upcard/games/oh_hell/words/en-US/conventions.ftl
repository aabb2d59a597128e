oh-hell-conventions-saves-trumps = When its trumps are all winners, and all that it needs, it discards rather than trump.
