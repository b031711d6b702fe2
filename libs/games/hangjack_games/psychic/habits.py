"""Reading an opponent's habits from the bids that they have shown."""

from collections.abc import Sequence

from hangjack_games.psychic.models import View
from hangjack_games.psychic.rules import SUIT, without

#: A habit is to bid the prize plus a step, or (None) to bid any card. Each has its odds before the first bid.
HABITS: dict[int | None, float] = {None: 0.7, **dict.fromkeys(range(-2, 5), 0.03)}
#: How often a player with a habit departs from it.
LAPSE = 0.15
#: A habit may be bait, so it is never trusted fully, and a player without one is harder still to foresee.
TRUST_IN_HABIT = 0.85
TRUST_IN_THOUGHT = 0.5


def stepped(prize: int, step: int) -> int:
    """The prize plus `step`, going round from the king to the ace."""
    return (prize + step - 1) % len(SUIT) + 1


def forecast(view: View, seat: int) -> list[float]:
    """For each of the seat's cards, the chance that habit makes it the next bid. The rest is free choice."""
    assert view.prize is not None
    odds, hand, prizes = dict(HABITS), SUIT, SUIT
    for past in view.rounds:
        at = hand.index(past.bids[seat])
        thoughtful = _thoughtful(len(hand), prizes.index(past.prize))[at]
        for step in odds:
            odds[step] *= _habitual(hand, past.prize, step)[at] / thoughtful
        hand, prizes = without(hand, hand[at]), without(prizes, past.prize)
    total = 1 + sum(odds.values())
    guesses = [(TRUST_IN_HABIT * odds[step] / total, _habitual(hand, view.prize, step)) for step in odds]
    guesses.append((TRUST_IN_THOUGHT / total, _thoughtful(len(hand), prizes.index(view.prize))))
    return [sum(weight * chances[at] for weight, chances in guesses) for at in range(len(hand))]


def _habitual(hand: Sequence[int], prize: int, step: int | None) -> list[float]:
    if step is None or stepped(prize, step) not in hand:
        return [1 / len(hand)] * len(hand)
    return [LAPSE / len(hand) + (1 - LAPSE) * (card == stepped(prize, step)) for card in hand]


def _thoughtful(cards: int, prize_place: int) -> list[float]:
    """Good players mostly bid near the prize's place among those left, and sometimes give a prize away."""
    weights = [0.7 ** abs(place - prize_place - 1) + 0.3 * (place == 0) for place in range(cards)]
    total = sum(weights)
    return [weight / total for weight in weights]
