"""The computer players."""

from collections.abc import Callable, Sequence
from random import Random

from hangjack_games.castle_duel.events import PlayCard
from hangjack_games.castle_duel.lookahead import outlook
from hangjack_games.castle_duel.position import Effect, effect_of, position_of, unseen
from hangjack_games.castle_duel.search import Search, without
from hangjack_games.castle_duel.view import View


def easy(view: View, legal: Sequence[PlayCard], rng: Random) -> PlayCard:
    """Any card that is not an obvious blunder."""
    return rng.choice(_sensible(view, legal))


def normal(view: View, legal: Sequence[PlayCard], _rng: Random) -> PlayCard:
    """The card that leaves it best off after the reply that it should expect."""
    position, hidden = position_of(view), unseen(view)
    return _best(view, legal, lambda card, rest: outlook(position, card, hidden, rest))


def hard(view: View, legal: Sequence[PlayCard], _rng: Random) -> PlayCard:
    """Looks twice as far as `normal`, and reads the foe's hand from their plays."""
    position, search = position_of(view), Search(view)
    return _best(view, legal, lambda card, rest: search.value(position, card, rest))


def _best(
    view: View, legal: Sequence[PlayCard], judge: Callable[[Effect, tuple[Effect, ...]], float]
) -> PlayCard:
    hand = tuple(effect_of(view.cards[name]) for name in view.hand)

    def value(move: PlayCard) -> float:
        card = effect_of(view.cards[move.card])
        return judge(card, without(hand, card))

    return max(_sensible(view, legal), key=value)


def _sensible(view: View, legal: Sequence[PlayCard]) -> Sequence[PlayCard]:
    """The winning cards if there are any, and otherwise those that do not lose on the spot."""
    winning = [move for move in legal if view.forecasts[move.card].ends == "win"]
    return winning or [move for move in legal if view.forecasts[move.card].ends != "loss"] or legal
