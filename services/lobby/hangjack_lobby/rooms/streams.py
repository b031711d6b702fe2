"""Loading and saving lobby rooms, and telling people and services what changed."""

from collections.abc import Callable, Iterator, Mapping, Sequence
from datetime import timedelta

import asyncpg

from hangjack_events.errors import Refusal
from hangjack_events.model import Event
from hangjack_events.published.lobby import RoomClosed, TableReady
from hangjack_events.quick_json import quick_json
from hangjack_events.requests.invitations import InvitationsChanged
from hangjack_events.requests.rooms import RoomChanged
from hangjack_lobby.rooms import events
from hangjack_lobby.rooms.codes import new_code
from hangjack_lobby.rooms.events import ROOM_EVENTS
from hangjack_lobby.rooms.room import LobbyRoom
from hangjack_lobby.tickets import IN_MATCH, end_tickets
from hangjack_runtime.storage.database import Connection, Database
from hangjack_runtime.storage.streams import EventStreams
from hangjack_runtime.store import Transaction

CODE_ATTEMPTS = 50
ENTROPY_WAIT = timedelta(seconds=2)

# One person's entropy does not prolong the wait for the others'. The planner cannot see how few rooms
# the JSON holds, so the last condition is what sends it to the index.
_SAVE = """
UPDATE rooms SET active = new.active, members = new.members, live_game = new.live_game,
    host = new.host, expected = new.expected,
    due_at = least(now() + make_interval(secs => due_in_s), CASE WHEN is_about_to_start THEN due_at END)
FROM json_to_recordset($2) AS new (
    room text, active boolean, members text[], live_game text, due_in_s float8, is_about_to_start boolean,
    host text, expected text[]
)
WHERE rooms.room = new.room AND rooms.room = ANY($1)
"""
_CREATE = """
INSERT INTO rooms (room, code, club) SELECT * FROM unnest($1::text[], $2::text[], $3::text[])
ON CONFLICT DO NOTHING RETURNING room, created_at
"""
# Only appends go straight to this table. The SQL functions that read a room also find its packed events.
_STREAMS = EventStreams("live_events", "room", ROOM_EVENTS)


def no_such_room() -> Refusal:
    return Refusal("no_such_room", "There is no such room. It may have finished or closed.")


async def read_rooms(db: Connection, room_ids: Sequence[str]) -> list[LobbyRoom]:
    """Return those of the rooms that exist, in the order given."""
    return await _load(db, "SELECT * FROM read_rooms($1)", room_ids)


async def read_current_match(db: Connection, user: str) -> LobbyRoom | None:
    sql = "SELECT * FROM read_rooms(ARRAY(SELECT room FROM current_matches(ARRAY[$1])))"
    return next(iter(_fold(await db.fetch(sql, user)).values()), None)


async def lock_rooms(tx: Transaction, room_ids: Sequence[str]) -> list[LobbyRoom]:
    return await _load(tx.db, "SELECT * FROM lock_rooms($1)", room_ids)


async def lock_active_rooms(tx: Transaction, room_ids: Sequence[str]) -> list[LobbyRoom]:
    """This does not fold those that are known to be over. One that ends meanwhile is returned."""
    sql = "SELECT * FROM lock_rooms(ARRAY(SELECT room FROM rooms WHERE room = ANY($1) AND active))"
    return await _load(tx.db, sql, room_ids)


async def lock_due_rooms(tx: Transaction, most: int) -> list[LobbyRoom]:
    """This passes over any that another transaction has locked."""
    due = "SELECT room FROM rooms WHERE due_at <= now() LIMIT $1 FOR UPDATE SKIP LOCKED"
    return list(_fold(await tx.db.fetch(f"SELECT * FROM lock_rooms(ARRAY({due}))", most)).values())


async def _load(db: Connection, sql: str, room_ids: Sequence[str]) -> list[LobbyRoom]:
    found = _fold(await db.fetch(sql, room_ids) if room_ids else [])
    return [found[room_id] for room_id in room_ids if room_id in found]


def _fold(rows: list[asyncpg.Record]) -> dict[str, LobbyRoom]:
    columns = {row["room"]: (row["created_at"], row["away"], row["gone"]) for row in rows}
    return _STREAMS.fold(rows, lambda room, created: LobbyRoom(room, created, *columns[room]))


async def lock_room(tx: Transaction, room_id: str) -> LobbyRoom:
    for room in await lock_rooms(tx, [room_id]):
        return room
    raise no_such_room()


async def room_with_code(db: Connection, code: str, *, lock: bool = False) -> LobbyRoom:
    load = "lock_rooms" if lock else "read_rooms"
    rows = await db.fetch(
        f"SELECT * FROM {load}(ARRAY(SELECT room FROM rooms WHERE code = $1 AND active))", code
    )
    for room in _fold(rows).values():
        return room
    raise Refusal("no_such_room", f"No room has the code {code}. It may have finished or closed.")


async def active_rooms_of(db: Connection | Database, user: str, most: int) -> list[str]:
    rows = await db.fetch(
        "SELECT room FROM rooms WHERE active AND members @> ARRAY[$1] ORDER BY created_at DESC LIMIT $2",
        user,
        most,
    )
    return [row["room"] for row in rows]


async def rooms_with_seats_for(
    db: Connection, users: Sequence[str], *, only_waiting: bool = False
) -> list[str]:
    """Return the unfinished rooms in which any of them sits or is expected."""
    rows = await db.fetch(
        "SELECT room FROM rooms WHERE active AND members && $1::text[] AND (due_at IS NOT NULL OR NOT $2)"
        " UNION SELECT room FROM rooms WHERE expected <> '{}' AND expected && $1::text[]",
        users,
        only_waiting,
    )
    return [row["room"] for row in rows]


async def create_rooms(
    tx: Transaction, created_with: Mapping[str, Callable[[str], events.Created]]
) -> list[LobbyRoom]:
    """Each room's function gets a code that no active room has."""
    rooms: dict[str, LobbyRoom] = {}
    for _ in range(CODE_ATTEMPTS):
        tried = {room_id: make(new_code()) for room_id, make in created_with.items() if room_id not in rooms}
        rows = [(room_id, created.code, created.club) for room_id, created in tried.items()]
        for room_id, opened_at in await tx.db.fetch(_CREATE, *zip(*rows, strict=True)):
            room = rooms[room_id] = LobbyRoom(room_id, tried[room_id], opened_at)
            room.unsaved.append(room.created)
        if len(rooms) == len(created_with):
            return [rooms[room_id] for room_id in created_with]
    raise Refusal("overloaded", "No room code is free. Try again in a moment.", retryable=True)


class RoomWriter:
    def __init__(self, expiry_s: float) -> None:
        self._expiry_s = expiry_s

    async def save(self, tx: Transaction, *locked: LobbyRoom) -> None:
        await self.save_at_commit(tx, *locked)
        await tx.flush()

    async def save_at_commit(self, tx: Transaction, *locked: LobbyRoom) -> None:
        """This spares a round trip, if the transaction does no more with these rooms."""
        rooms = [room for room in locked if room.unsaved]
        if not rooms:
            return
        sql, columns = _STREAMS.appending(*rooms)
        tx.defer(sql, *columns)
        tx.defer(_SAVE, [room.id for room in rooms], quick_json(list(map(self._row_of, rooms))).decode())
        if over := [room.id for room in rooms if room.created.kind == "matchmade" and not room.is_active]:
            tx.defer("DELETE FROM matchmade_seats WHERE room = ANY($1::text[])", over)
        # Someone with a seat at a matchmade table is given no ticket.
        started = [room for room in rooms if room.has_just_started and room.created.kind != "matchmade"]
        if playing := {user for room in started for user in room.people}:
            await end_tickets(tx, playing, IN_MATCH)
        for room in rooms:
            for event in _published(room):
                tx.publish(event)
            tell_people(tx, room)
            for user in {*room.awaited, *room.expected_earlier}:
                tx.push(user, InvitationsChanged())
            room.unsaved, room.seated_earlier, room.expected_earlier = [], set(), set()

    def _row_of(self, room: LobbyRoom) -> dict[str, object]:
        due_in_s = ENTROPY_WAIT.total_seconds() if room.is_about_to_start else self._expiry_s
        return {
            "room": room.id,
            "active": room.is_active,
            "members": room.people,
            "live_game": room.created.game if room.is_live_in_public else None,
            "due_in_s": due_in_s if room.status == "waiting" else None,
            "is_about_to_start": room.is_about_to_start,
            "host": room.host,
            "expected": room.awaited,
        }


def tell_people(tx: Transaction, room: LobbyRoom) -> None:
    tx.push_to_all({*room.people, *room.seated_earlier}, RoomChanged(details=room.details(with_code=True)))


def _published(room: LobbyRoom) -> Iterator[Event]:
    if room.has_just_started:
        yield TableReady(
            room=room.id,
            game=room.created.game,
            kind=room.created.kind,
            table_options=room.table_options,
            game_options=room.game_options,
            seats=tuple(room.occupants),
            sides=room.game.sides(len(room.seats)),
            host_seat=room.seat_of(room.host or "") or 0,
            others_wait=room.created.others_wait,
            club_event=room.created.club_event,
            origin=room.created.origin,
            entropies=tuple(room.entropies.get(occupant.user or "") for occupant in room.occupants),
        )
    elif any(isinstance(event, events.Closed) for event in room.unsaved):
        yield RoomClosed(room=room.id)
