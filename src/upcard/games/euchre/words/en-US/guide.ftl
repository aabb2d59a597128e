euchre-guide-mind-turned-card = Watch who gets the turned card
    .body = It is an extra trump for the dealer. Call more freely when your side deals, and think twice before you order a bower into an opponent’s hand.
euchre-guide-call-next = Call next
    .body = A dealer who turns down a red card seldom holds a red jack. On the dealer’s left, favor the other suit of that { -colour }. As the dealer’s partner, favor the other { -colour }.
euchre-guide-origins = Euchre probably comes from Jucker, a game of Alsace, and “bower” is the German Bauer, a jack. It was America’s favorite card game in the nineteenth century, and the joker was invented for it. Today it thrives in the Midwest, Ontario, Australia, New Zealand and the pubs of Cornwall and Devon.
euchre-guide-names = It is pronounced “yooker.” Its relatives include Five Hundred, Bid Euchre and Pepper.
