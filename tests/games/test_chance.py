"""The seeds are fixed, so the statistical tests give the same answer on every run."""

import json
from collections import Counter
from dataclasses import replace
from itertools import permutations, product
from math import sqrt
from pathlib import Path

import pytest

from hangjack_games.chance import Chance, commitment_of

#: Written by chance_oracle.mjs, which shares no code with the server.
VECTORS = json.loads(Path(__file__).with_name("chance_vectors.json").read_text())
CHANCE = Chance(bytes(range(32)), "room", ("ab" * 32, None))


@pytest.mark.parametrize("vector", VECTORS, ids=lambda vector: f"{vector['purpose']}-{vector['counter']}")
def test_commitments_draws_and_shuffles_match_an_independent_implementation(vector):
    chance = Chance(bytes.fromhex(vector["seed"]), vector["room"], tuple(vector["entropies"]))
    draws, shuffle = (chance.stream(vector["purpose"], vector["counter"]) for _ in range(2))
    assert commitment_of(chance.seed) == vector["commitment"]
    assert [draws.below(vector["bound"]) for _ in vector["draws"]] == vector["draws"]
    assert list(shuffle.shuffled(range(vector["size"]))) == vector["shuffled"]


def test_every_input_changes_the_shuffle():
    streams = [
        CHANCE.stream("deck", 1),
        CHANCE.stream("deck", 2),
        CHANCE.stream("prizes", 1),
        replace(CHANCE, seed=bytes(32)).stream("deck", 1),
        replace(CHANCE, room="other").stream("deck", 1),
        replace(CHANCE, entropies=("ac" * 32, None)).stream("deck", 1),
        replace(CHANCE, entropies=(None, "ab" * 32)).stream("deck", 1),
    ]
    assert len({stream.shuffled(range(52)) for stream in streams}) == len(streams)


def test_one_purposes_draws_do_not_move_anothers():
    before = CHANCE.stream("deck", 1).shuffled(range(52))
    CHANCE.stream("dealer").below(4)
    assert CHANCE.stream("deck", 1).shuffled(range(52)) == before


def test_the_seed_stays_out_of_logs_and_tracebacks():
    assert repr(CHANCE.seed) not in repr(CHANCE)


def looks_uniform(counts, cells):
    """Pearson's chi-squared, within four standard deviations of its mean."""
    expected, freedom = counts.total() / len(cells), len(cells) - 1
    statistic = sum((counts[cell] - expected) ** 2 / expected for cell in cells)
    return statistic < freedom + 4 * sqrt(2 * freedom)


def test_every_order_of_four_cards_is_equally_likely():
    orders = Counter(CHANCE.stream("deck", deal).shuffled(range(4)) for deal in range(12_000))
    assert looks_uniform(orders, list(permutations(range(4))))


def test_every_card_of_a_pack_is_equally_likely_in_every_place():
    decks = (CHANCE.stream("deck", deal).shuffled(range(52)) for deal in range(3000))
    places = Counter(place for deck in decks for place in enumerate(deck))
    assert looks_uniform(places, list(product(range(52), repeat=2)))


def test_a_bound_that_does_not_divide_the_word_range_favours_no_result():
    stream = CHANCE.stream("thirds")
    assert looks_uniform(Counter(stream.below(3 * 2**30) >> 30 for _ in range(3000)), range(3))


def test_the_uniformity_check_catches_the_common_faulty_shuffle():
    def swap_with_any(stream):
        order = list(range(4))
        for at in range(4):
            other = stream.below(4)
            order[at], order[other] = order[other], order[at]
        return tuple(order)

    orders = Counter(swap_with_any(CHANCE.stream("deck", deal)) for deal in range(12_000))
    assert not looks_uniform(orders, list(permutations(range(4))))
