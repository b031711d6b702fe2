"""The cards that no one view shows, for looking back at a finished match."""

from hangjack_engine.match_state import MatchState
from hangjack_games.game import FaceUp


def face_up(match: MatchState) -> FaceUp:
    if match.state is None:
        return FaceUp(hands=())
    if uncover := match.game.face_up:
        return uncover(match.state)
    views = (match.game.view(match.state, seat) for seat in range(len(match.seats)))
    return FaceUp(hands=tuple(getattr(view, "hand", ()) for view in views))
