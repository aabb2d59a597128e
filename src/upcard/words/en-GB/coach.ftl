## A comparison of two players with the same cards.

coach-own-bid = bid
coach-their-bid = they bid
coach-took = took { $taken }
