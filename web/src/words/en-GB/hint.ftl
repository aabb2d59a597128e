### A hint, and the figures behind any advice.

hint-title = Hint
hint-thinking = Thinking…
hint-fetching = Fetching the coach…
hint-unreachable = The coach has yet to download, and needs a connection. You can play on meanwhile.
hint-checking = Still checking…
hint-follow = Do that
hint-more = More
hint-dismiss = Close the hint
hint-close = Back to the table

## The table of choices. Its columns are narrow.

hint-figures-caption = What each choice should bring
hint-figures-choice = Choice
hint-figures-points = Points
hint-figures-lead = Net points
hint-figures-net = Net points are your side’s less the others’, on average.
hint-figures-win = Win game
hint-figures-best = best
hint-figures-close = close
hint-figures-yours = yours
hint-figures-unknown = –
hint-figures-trick-chance =
    { $tricks ->
        [one] { $tricks } trick: { $chance }
       *[other] { $tricks } tricks: { $chance }
    }
