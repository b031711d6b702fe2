"""A room's `update` frames, tagged and addressed for the gateways."""

from collections.abc import Iterable, Sequence

from hangjack_engine.match_state import MatchState
from hangjack_engine.updates import update_fields
from hangjack_events import subjects
from hangjack_events.model import Event
from hangjack_events.quick_json import quick_json
from hangjack_runtime.bus.framing import room_delivery, user_delivery

# Skipping another gateway's frame costs about a thirtieth of a NATS message of its own, but every
# gateway then receives every byte.
MAX_GATEWAYS_SHARING_FRAMES = 8


def update_for(
    match: MatchState, seat: int | None, events: Sequence[Event], clocks_ms: list[int | None]
) -> bytes:
    frame = quick_json(update_fields(match, seat, events, clocks_ms))
    return room_delivery(frame, match.room, match.seq, seat is not None, match.result is not None)


def updates_for_users(
    match: MatchState,
    users: Iterable[str],
    events: Sequence[Event],
    clocks_ms: list[int | None],
    gateways: int,
) -> list[tuple[str, bytes]]:
    """Returns each line with its subject."""
    lines = []
    for user in users:
        line = update_for(match, match.seat_of(user), events, clocks_ms)
        if gateways <= MAX_GATEWAYS_SHARING_FRAMES:
            lines.append((subjects.ANY_USER, user_delivery(user, line)))
        else:
            lines.append((subjects.user(user), line))
    return lines
