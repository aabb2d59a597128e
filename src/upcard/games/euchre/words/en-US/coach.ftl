euchre-coach-draws-for-partner = { $who } called { -trumps }, and this helps draw it out, which { $rival } wouldn't
euchre-coach-draws-for-makers = leading { $rival } would draw { -trumps } for the side that called it
