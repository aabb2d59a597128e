import hashlib
from collections import Counter

import upcard
from upcard.core.shuffle import shuffled


def test_the_shuffle_is_the_one_documented():
    pack = [rank + suit for suit in "SCDH" for rank in "23456789TJQKA"]
    stream = b"".join(hashlib.sha256(f"upcard:7:0:{block}".encode()).digest() for block in range(7))
    for place, last in enumerate(range(51, 0, -1)):
        pick = int.from_bytes(stream[4 * place : 4 * place + 4], "big") % (last + 1)
        pack[last], pack[pick] = pack[pick], pack[last]
    game = upcard.new_game("oh-hell", seed=7)
    assert [set(game.view(seat).hand) for seat in range(4)] == [
        set(pack[at : at + 10]) for at in (0, 10, 20, 30)
    ]
    assert game.view(0).turned == pack[40]


def test_every_order_is_as_likely():
    orders = Counter(tuple(shuffled(("a", "b", "c", "d"), seed, 0)) for seed in range(4800))
    chi_squared = sum((seen - 200) ** 2 / 200 for seen in orders.values())
    assert len(orders) == 24
    assert chi_squared < 49.7  # The 99.9th percentile for 23 degrees of freedom.


def test_any_seat_may_deal_first():
    assert {upcard.new_game("oh-hell", seed=seed).view(0).dealer for seed in range(30)} == {0, 1, 2, 3}


def test_an_unseeded_game_gets_a_long_seed_of_its_own():
    seeds = {upcard.new_game().seed for _ in range(20)}
    assert len(seeds) == 20
    assert max(seeds).bit_length() > 120
