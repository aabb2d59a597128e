## Customs. "It" is a computer player.

whist-conventions-partners-lead = It returns the suit that its partner led, unless it has a winner to cash or a clearly better lead.
