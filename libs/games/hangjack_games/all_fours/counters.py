"""What each seat did in an All Fours match, for awards and statistics."""

from collections import Counter

from hangjack_games.all_fours.state import State, side_of
from hangjack_games.game import Seat

FEATS = (
    "tricks",
    "begs",
    "stands",
    "high",
    "low",
    "jack",
    "game",
    "hang_jack",
    "jack_lost",
    "jack_kicked",
    "all_fours",
)


def counters(state: State) -> tuple[dict[str, int], ...]:
    """- `tricks`, `begs`, `stands`, `jack_kicked`: what the seat itself did.
    - `high`, `low`, `jack`: points chalked for a card that it held.
    - `hang_jack`, `jack_lost`: jacks that it hung and lost, even if the count stopped earlier.
    - `deals`, `points`, `game`: the match's deals, its side's chalk, and the times that its side chalked
      Game.
    - `all_fours`: deals in which its side chalked all four points.
    - `won_from_13_all`, `won_to_nil`: 1 if its side won after 13 all, or with the other side on 0.
    """
    return tuple(_counters_of(state, seat) for seat in range(len(state.hands)))


def _counters_of(state: State, seat: Seat) -> dict[str, int]:
    side = side_of(seat)
    won = state.winner == side
    feats = Counter(feat for who, feat in state.feats if who == seat)
    return {
        "deals": state.deal,
        "points": state.scores[side],
        **{feat: feats[feat] for feat in FEATS},
        "won_from_13_all": int(won and state.was_13_all),
        "won_to_nil": int(won and state.scores[1 - side] == 0),
    }
