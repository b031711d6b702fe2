"""The named counts that go out with a duel's result."""

from hangjack_games.castle_duel.deck import FULL
from hangjack_games.castle_duel.state import State
from hangjack_games.game import Seat


def counters(state: State) -> tuple[dict[str, int], ...]:
    return _of_seat(state, 0), _of_seat(state, 1)


def _of_seat(state: State, seat: Seat) -> dict[str, int]:
    foe = 1 - seat
    turns = [record for record in state.history if record.seat == seat]
    won = state.ending is not None and state.ending.winner == seat
    return {
        "cards_played": sum(record.card is not None for record in turns),
        "turns_skipped": sum(record.card is None for record in turns),
        "damage_dealt": sum(max(0, -record.health[foe]) for record in turns),
        "health_repaired": sum(max(0, record.health[seat]) for record in turns),
        "food_gathered": sum(max(0, record.food[seat]) for record in turns),
        "food_spoiled": sum(max(0, -record.food[foe]) for record in turns),
        "won_by_siege": int(won and state.health[foe] == 0),
        "won_by_starvation": int(won and state.food[foe] == 0),
        "won_at_full_health": int(won and state.health[seat] == FULL),
        "won_at_one_health": int(won and state.health[seat] == 1),
    }
