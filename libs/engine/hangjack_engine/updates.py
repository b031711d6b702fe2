"""The `update` frame for one seat or for spectators. Nothing of a live game is shown any other way."""

from collections.abc import Sequence
from typing import Any

from hangjack_engine.record import Record
from hangjack_events.frames import RevealedResult, Update
from hangjack_events.model import Event


def build_update(
    record: Record, seat: int | None, events: Sequence[Event], clocks_ms: list[int | None]
) -> Update:
    return Update(**update_fields(record, seat, events, clocks_ms))


def update_fields(
    record: Record, seat: int | None, events: Sequence[Event], clocks_ms: list[int | None]
) -> dict[str, Any]:
    """Those of `Update`, for a worker, which has no time to validate what it has just built."""
    due, result = record.due, record.result
    return {
        "type": "update",
        "room": record.room,
        "game": record.started.game,
        "seq": record.seq,
        "step": 0 if seat is None else record.step(seat),
        "seat": seat,
        "events": [notice for event in events if (notice := record.game.redact(event, seat)) is not None],
        "view": record.game.view(record.state, seat) if result is None else _last_view(record, seat),
        "legal": () if seat is None else due.get(seat, ()),
        "time_left_ms": None if seat is None else clocks_ms[seat],
        "result": result and RevealedResult(**vars(result), seed=record.seed.hex()),
        "seats": record.seats,
        "to_move": list(due),
        "clocks_ms": clocks_ms,
    }


def _last_view(record: Record, seat: int | None) -> Any:
    try:
        return record.game.view(record.state, seat)
    except Exception:
        return None  # Rules that have failed must not also keep the result from the players.
