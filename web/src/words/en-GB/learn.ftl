### Around the lessons. Their own sentences are in each game's folder.

learn-title = Learn
learn-choose = Learn a game in five minutes
learn-about = A few tiny hands show you how, a move at a time.
learn-learn = Learn
learn-again = Again
learn-basics-title = Tricks and trumps
learn-basics-about = The basics of every game
learn-help-title = How to play
learn-help-about = Every game’s rules
learn-puzzles-title = Puzzles
learn-puzzles-about = Find the best move
learn-ask-title = Ask the coach
learn-ask-about = Advice on a real hand
learn-offer = Learn { $game } in five minutes
learn-next = Next
learn-done = Done
learn-skip = Skip lesson
learn-progress = How far through the lesson

## After a lesson.

learn-ready-title = You are ready for { $game }
learn-ready-body = Try a short game against gentle players. The light bulb gives a hint whenever you want one, and a game without hints earns you a rating.
learn-ready-play = Play a short game
learn-ready-later = Not now
