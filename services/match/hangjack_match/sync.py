"""A gateway's periodic word on a room: who is still connected, and whether it missed the last frame."""

from time import monotonic

from hangjack_engine.draft import Draft
from hangjack_events import subjects
from hangjack_events.notices import FollowedRoom
from hangjack_match.commands import spectator_signal
from hangjack_match.room import Room

# A gateway that is behind a busier room than this is only waiting for frames on their way.
QUIET_S = 1.0


def sync_room(followed: FollowedRoom, room: Room) -> None:
    record, now = room.record, monotonic()
    room.touched_at = now
    for user in followed.users:
        room.clocks.note_seen(user, now)
    if followed.watched:
        room.clocks.note_watched(now)
        if record.stage in ("new", "void") or (record.seats and not record.started.table_options.spectators):
            room.shard.host.bus.post_line(
                subjects.spectators(record.room), spectator_signal(record, last=True)
            )

    back = [number for number, seat in enumerate(record.seats) if seat.away and seat.user in followed.users]

    def mark_back(draft: Draft) -> None:
        for seat in back:
            draft.set_away(seat, False)

    if back and record.stage == "live":
        room.change(mark_back)
    elif record.seats and followed.seq < record.seq and now - room.published_at > QUIET_S:
        room.republish()
