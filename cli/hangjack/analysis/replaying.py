"""What `hangjack replay` prints."""

from collections.abc import Mapping

from pydantic_core import to_json

from hangjack_client.archive import MatchLog, UnreadableLog, face_up, fold, updates_seen
from hangjack_client.archive.story import STARTED_SEQ, Story
from hangjack_ops.errors import CommandError
from hangjack_ops.output import printable


def replay_text(
    log: MatchLog,
    names: Mapping[str, str],
    *,
    seat: int | None,
    spectator: bool,
    until: int | None,
    as_json: bool,
) -> str:
    """Face up, unless a seat or a spectator is chosen."""
    last = len(log.events)
    if until is not None and until > last:
        raise CommandError(f"This match ends at seq {last}.")
    until, is_face_up = until or last, seat is None and not spectator
    try:
        seats = len(fold(log, STARTED_SEQ).seats)
        if not seats:
            raise UnreadableLog(STARTED_SEQ, "this entry should be `match.started`")
        if seat is not None and seat >= seats:
            raise CommandError(f"This match has seats 0 to {seats - 1}.")
        if as_json:
            return to_json(_face_up(log, until) if is_face_up else _as_seen(log, seat, until)).decode()
        story = Story(log, names)
        return "\n".join(map(printable, story.face_up(until) if is_face_up else story.as_seen(seat, until)))
    except CommandError:
        raise
    except Exception as error:  # An edited file can make the rules fail in any way.
        reason = str(error) if isinstance(error, UnreadableLog) else "Its entries contradict each other"
        raise CommandError(
            printable(f"Cannot replay this log. {reason}. `hangjack verify` says more.")
        ) from None


def _face_up(log: MatchLog, until: int) -> dict[str, object]:
    """To the end, this is also a match's file."""
    record = fold(log, until)
    view = None if record.state is None else record.game.view(record.state, None)
    return {**dict(log), "events": log.events[:until], "seq": until, "view": view, "face_up": face_up(record)}


def _as_seen(log: MatchLog, seat: int | None, until: int) -> dict[str, object]:
    return {"room": log.room, "game": log.game, "seat": seat, "updates": list(updates_seen(log, seat, until))}
