import hashlib
import itertools
from collections import Counter

from turnpipe.engines.chance import Chance


def test_the_generator_is_the_documented_one():
    state = int.from_bytes(hashlib.blake2b(b"game\n7", digest_size=16).digest(), "big") | 1
    chance = Chance.from_seed("7")
    for limit in (6, 1000, 2**64):
        state = state * 0xDA942042E4DD58B5 % 2**128
        assert chance.below(limit) == state * limit // 2**128


def test_vectors_that_every_stored_log_depends_on():
    chance = Chance.from_seed("7")
    assert [chance.roll() for _ in range(10)] == [3, 4, 2, 6, 3, 6, 4, 1, 2, 1]
    deck = list(range(10))
    chance.shuffle(deck)
    assert (deck, chance.pick("abcdef"), chance.used) == ([7, 6, 9, 8, 4, 2, 3, 5, 0, 1], "c", 20)


def test_every_order_is_as_likely():
    chance, seen = Chance.from_seed("fair"), Counter()
    for _ in range(24_000):
        items = [1, 2, 3, 4]
        chance.shuffle(items)
        seen[tuple(items)] += 1
    chi_squared = sum((seen[order] - 1000) ** 2 / 1000 for order in itertools.permutations([1, 2, 3, 4]))
    assert chi_squared < 49.7  # p = 0.001 with 23 degrees of freedom


def test_streams_differ():
    assert len({Chance.from_seed("7", stream).below(2**64) for stream in ("game", "bot 1 0", "bot 2 0")}) == 3
