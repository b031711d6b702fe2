"""Judging a card by the one play that follows it."""

from collections import Counter
from collections.abc import Sequence
from math import comb

from hangjack_games.castle_duel.deck import HAND_SIZE
from hangjack_games.castle_duel.position import Effect, Position, after, worth


def outlook(position: Position, card: Effect, unseen: Counter[Effect], rest: Sequence[Effect] = ()) -> float:
    """The worth of the table one play after this card. `rest` is what stays in the hand, if known."""
    following = after(position, card)
    if following is None:
        return worth(position, card)
    position, again = following
    if not again:
        return -_best_of_a_hand(position, unseen)
    return max(worth(position, effect) for effect in rest) if rest else _best_of_a_hand(position, unseen)


def _best_of_a_hand(position: Position, unseen: Counter[Effect]) -> float:
    """The mean, over every hand that these cards can make, of its best card's worth."""
    size = min(HAND_SIZE, unseen.total())
    total, cards, hands = 0.0, 0, 0
    for value, copies in sorted((worth(position, card), copies) for card, copies in unseen.items()):
        cards += copies
        weaker_hands, hands = hands, comb(cards, size)
        total += value * (hands - weaker_hands)
    return total / hands
