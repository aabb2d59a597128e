help-fairness-deals-body = One random number, drawn as the game starts, fixes every shuffle in it. Nothing that happens later can change a card. The tests play a game at different levels and from different scores and check that the same cards are dealt, and that the shuffle favors no order.
help-credits-body = The face cards are by Adrian Kennard, who gave them to the public domain (CC0). The icons are Lucide’s, and the typefaces are Fraunces and Figtree.
help-credits-licences = Licenses
