### The game in a terminal, and a few lines of the other commands. The page is not sent this catalogue.
### A blank called $card or $cards is drawn in colour. $name is a player's.

## Starting and stopping.

terminal-welcome = { $title }. Type help for the commands.
# The commands are typed in English.
terminal-help =
    Type a card (QS, 10h, ten of hearts), several where they are asked for, or one of the calls shown.
    Enter alone takes an action that is forced. Also:
      hint     ask the coach
      undo     take back your last decision
      last     see the last trick, and cards that changed hands
      scores   see the score sheet
      finish   play out a deal whose result can't change
      quit     stop; the game is saved
terminal-winners =
    { $winners ->
        [1] Winner: { $names }, with { $score }.
       *[other] Winners: { JOIN($names, by: " and ") }, with { $score }.
    }

## The saved game. $fault is the operating system's own phrase, and $why a whole sentence.

terminal-saved = Saved in { $file }. The same command resumes it.
terminal-not-saved = Not saved.
terminal-cannot-save = Can't save to { $file }: { $fault }. Play goes on, unsaved.
terminal-cannot-resume =
    Can't resume { $file }: { $why }
    The file is untouched. Move it, or --save elsewhere.
terminal-replace-game = { $file } holds a different game. Replace it?
terminal-not-solo = { $file } is not a game of one person against computer players.

## Pieces of any line.

terminal-card = { CAPITAL(CARD($card, form: "signs")) }
# Cards under a name, such as the kitty.
terminal-pile = { CAPITAL($label) }: { $cards }
terminal-with-full-stop = { $text }.

## What has just happened.

terminal-new-deal = { $title }. Dealer: { $name }.
terminal-plays = { $name }: { $card }
terminal-leads-joker = { $name }: { $card }, calling { SUIT($suit) }
terminal-trick-to = Trick to { $name }.

## The position, before a decision.

terminal-turned = { $fact } ({ $card } turned)
terminal-seat = { $name } ({ $score })
# $facts are what the player has undertaken and taken.
terminal-seat-with-facts = { $name } ({ $score }): { JOIN($facts, by: ", ") }
terminal-tricks =
    { $tricks ->
        [one] { $tricks } trick
       *[other] { $tricks } tricks
    }
# $label says whose partner they are.
terminal-partner = { $label }: { $name }
terminal-shows = { $name } shows: { $cards }
terminal-passing-to = Your cards will go to { $name }.
terminal-on-the-table = On the table: { $cards }
terminal-your-hand = Your hand: { $cards }
terminal-no-trick = No trick yet.

## Questions. $ways are what may be typed.

terminal-ask-card = { $prompt } ({ JOIN($ways, by: " ") })
terminal-ask-call = { $prompt } ({ JOIN($ways, by: ", ") })
terminal-any-card = any card
terminal-bid-range = { $lowest } to { $highest }
terminal-barred-bid = not { $bid }
# $confirm is the button of a choice of cards. The answer is typed in English.
terminal-are-you-sure = { $warning } { $confirm } anyway? (y/n):{" "}

## Scores.

terminal-points = Points
terminal-total = Total
terminal-excuse = { $name }: “{ $excuse }”
terminal-no-scores = No deal is scored yet.

## The other commands.

terminal-about = { $games }. With no command, serves the table and opens it in your browser.
terminal-unfinished-table = { $title }, with { $names }: { $url }
terminal-copied =
    { $tables ->
        [one] Copied { $tables } table.
       *[other] Copied { $tables } tables.
    }
terminal-no-such-game =
    { $games ->
        [one] There is no game { $number }: this file has { $games } game.
       *[other] There is no game { $number }: this file has { $games } games.
    }
