### What the coach says in Oh Hell. The shared coach.ftl explains clauses, moves, aims and their values.

## Aims and moves.

oh-hell-coach-aim-bid = makes the bid { $percent }% of the time
    .heading = Make bid
oh-hell-coach-move-bid = bid { $bid }
    .if = if you { oh-hell-coach-move-bid }
oh-hell-coach-move-play-unseen = play your card unseen
    .if = if you { oh-hell-coach-move-play-unseen }

## Reasons for bids. $bid and $other are numbers of tricks.

oh-hell-coach-hook = you may not bid { $bid }
oh-hell-coach-falls-short = { $held }, you would fall short of { $other } too often
oh-hell-coach-goes-over = { $held }, you would take more than { $other } too often
oh-hell-coach-scores-more = { $held }, { $bid } is about as safe as { $other }, and scores more
oh-hell-coach-likely-to-lose = against the cards that you can see, yours is likelier to lose than win
oh-hell-coach-likely-to-win = against the cards that you can see, yours is likelier to win than lose

## Reasons for cards.

oh-hell-coach-have-bid =
    { $tricks ->
        [one] you have your { SPELLED($tricks) } trick
       *[other] you have your { SPELLED($tricks) } tricks
    }
oh-hell-coach-want-none = you want no tricks
oh-hell-coach-need-every-trick = you need every trick that is left
oh-hell-coach-lost-but-counting = your bid is lost, but each trick still counts
oh-hell-coach-lost-and-costing = your bid is lost, and each trick now costs you
oh-hell-coach-gives-one-too-many = ducking leaves { $who } winning one trick too many, whereas { $rival } would take it away
oh-hell-coach-takes-their-trick = this beats { $who } to a trick that they need, which { $rival } wouldn't
# It is $more once the count has begun.
oh-hell-coach-need =
    { $more ->
        [yes]
            { $tricks ->
                [one] you need { SPELLED($tricks) } more trick
               *[other] you need { SPELLED($tricks) } more tricks
            }
       *[no]
            { $tricks ->
                [one] you need { SPELLED($tricks) } trick
               *[other] you need { SPELLED($tricks) } tricks
            }
    }
oh-hell-coach-want-only =
    { $more ->
        [yes]
            { $tricks ->
                [one] you want only { SPELLED($tricks) } more trick
               *[other] you want only { SPELLED($tricks) } more tricks
            }
       *[no]
            { $tricks ->
                [one] you want only { SPELLED($tricks) } trick
               *[other] you want only { SPELLED($tricks) } tricks
            }
    }
oh-hell-coach-past = { $who } goes past their bid more often after this than after { $rival }
oh-hell-coach-short = { $who } falls short of their bid more often after this than after { $rival }
