"""The cards that no one view shows, for looking back at a finished match."""

from collections.abc import Callable
from typing import Any

from pydantic import Field

from hangjack_engine.match_state import MatchState
from hangjack_events.model import Model

#: As the game's moves name it: `JS`, `quick_repair`, or 7 in Psychic.
AnyCard = str | int


class FaceUp(Model):
    hands: tuple[tuple[AnyCard, ...], ...] = Field(description="By seat, even before the seat may look.")
    face_down: tuple[AnyCard | None, ...] = Field(default=(), description="By seat: Psychic's pending bids.")
    pile: tuple[AnyCard, ...] = Field(default=(), description="The pack, pile or prizes, top card first.")
    draw_piles: tuple[tuple[AnyCard, ...], ...] = Field(default=(), description="By seat, in Ascent.")


def _psychic(state: Any) -> FaceUp:
    hands = zip(state.unspent, state.bids, strict=True)
    return FaceUp(
        hands=tuple(tuple(card for card in cards if card != bid) for cards, bid in hands),
        face_down=state.bids,
        pile=state.pile,
    )


def _ascent(state: Any) -> FaceUp:
    return FaceUp(
        hands=tuple(tuple(held.card for held in player.hand) for player in state.players),
        draw_piles=tuple(player.draw for player in state.players),
    )


_UNCOVER: dict[str, Callable[[Any], FaceUp]] = {
    "all_fours": lambda state: FaceUp(hands=state.hands, pile=state.pack),
    "ascent": _ascent,
    "castle_duel": lambda state: FaceUp(hands=state.hands, pile=state.pile),
    "psychic": _psychic,
}


def face_up(match: MatchState) -> FaceUp:
    """For a game that is not listed here, the `hand` in each seat's own view."""
    if match.state is None:
        return FaceUp(hands=())
    if uncover := _UNCOVER.get(match.started.game):
        return uncover(match.state)
    views = (match.game.view(match.state, seat) for seat in range(len(match.seats)))
    return FaceUp(hands=tuple(getattr(view, "hand", ()) for view in views))
