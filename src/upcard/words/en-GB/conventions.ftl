## Customs that several games share. "It" is a computer player.

conventions-top-of-a-sequence = Of touching cards, such as a king and queen, it leads the highest and follows with the lowest.
conventions-partners-trick = It leaves a trick that its partner is sure to win, unless taking it over is a clear gain.
