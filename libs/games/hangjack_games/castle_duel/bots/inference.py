"""What the foe's plays say about the cards that they kept."""

from collections import Counter
from collections.abc import Iterator
from math import exp

from hangjack_games.castle_duel.bots.position import Effect, Position, effect_of, value_after_reply
from hangjack_games.castle_duel.deck import HAND_SIZE
from hangjack_games.castle_duel.view import View

#: Odds give the chance that one card is of each kind.
Odds = dict[Effect, float]


def drawing(unseen: Counter[Effect]) -> Odds:
    return {card: copies / unseen.total() for card, copies in unseen.items()}


def after_a_draw(kept: Odds, drawn: Odds) -> Odds:
    return {card: (odds * (HAND_SIZE - 1) + drawn[card]) / HAND_SIZE for card, odds in kept.items()}


def kept_cards(view: View, unseen: Counter[Effect]) -> Odds:
    """A card is unlikely to be in the foe's hand if it would have served better than one they played."""
    kept = drawn = drawing(unseen)
    for position, played in reversed(list(_foe_plays(view))):
        chosen = value_after_reply(position, played, unseen)
        weights = {
            card: odds / (1 + exp(value_after_reply(position, card, unseen) - chosen))
            for card, odds in after_a_draw(kept, drawn).items()
        }
        total = sum(weights.values())
        kept = {card: weight / total for card, weight in weights.items()}
    return kept


def _foe_plays(view: View) -> Iterator[tuple[Position, Effect]]:
    """Yield each recent play of the foe's with the table as they saw it, the latest first."""
    own, foe = view.active, 1 - view.active
    health, food = list(view.health), list(view.food)
    own_skipped = False
    for record in reversed(view.recent):
        for seat in (0, 1):
            health[seat] -= record.health[seat]
            food[seat] -= record.food[seat]
        if record.seat == own:
            own_skipped = record.card is None
        elif record.card:
            position = health[foe], food[foe], health[own], food[own], own_skipped
            yield position, effect_of(view.cards[record.card])
