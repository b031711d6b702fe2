"""Finished matches and their chat. The logs are copies of a few real ones, with other people seated.

Each result goes in the match service's outbox, so the services themselves count and pay it.
"""

from collections.abc import Iterator
from datetime import UTC, datetime, timedelta
from functools import cache
from random import Random
from typing import NamedTuple

from hangjack_engine.change import Change
from hangjack_events.model import Event
from hangjack_events.published.match import MatchEnded
from hangjack_events.table import Occupant
from hangjack_games.chance import commitment_of
from hangjack_games.registry import GAMES
from hangjack_lobby.rooms import events as lobby_events
from hangjack_lobby.rooms.packing import ROOMS_A_PACK
from hangjack_match.rooms.rules_cache import RulesCache
from hangjack_ops.database import as_service
from hangjack_runtime.storage.database import Connection
from hangjack_tools.load.player import REMARKS
from hangjack_tools.simulation.logs import play

from .world import DAYS, MAIN_GAME, World, made_up_id

MAIN_GAME_SAMPLES = 5
REGULAR_PLAYS_ONE_IN = 5
MESSAGES_A_MATCH = 6
REPORTED_ONE_IN = 100

_SAMPLE_TABLES = """
CREATE TEMP TABLE entries (
    sample integer, seq integer, command integer, type text, version smallint, data text, cause text
) ON COMMIT DROP;
CREATE TEMP TABLE copies (
    room text, sample integer, seed bytea, game text, ended_at timestamptz, version smallint, started json
) ON COMMIT DROP;
"""
# A log's second entry is its start, which alone names the players.
_COPY_LOGS = r"""
WITH parts AS (
    SELECT sample, command, min(seq) - command AS seq_offset,
        string_agg(concat_ws(E'\t', type, version, data, cause), E'\n' ORDER BY seq) || E'\x1f' AS part
    FROM entries GROUP BY sample, command
), logs AS MATERIALIZED (
    SELECT sample, array_agg(seq_offset ORDER BY command) AS offsets, max(command) AS commands,
        array_agg(part ORDER BY command) AS parts
    FROM parts GROUP BY sample
)
INSERT INTO packed_logs
SELECT room, offsets,
    ARRAY(SELECT ended_at - step * interval '2.003 s' FROM generate_series(commands - 1, 0, -1) AS step),
    abbreviated(array_to_string(
        ARRAY[parts[1], part_of('match.started', version, started, NULL, NULL)] || parts[3:], E'\x1e'
    ))
FROM copies JOIN logs USING (sample);
INSERT INTO rooms (room, shard, seed, status, game, changed_at)
SELECT room, 0, seed, 'over', game, ended_at FROM copies;
DELETE FROM rooms_to_pack;
SELECT count(index_finished(room)) FROM copies;
"""
_REPORTS = f"""
INSERT INTO reports (message, reporter, reason)
SELECT id, audience[1], 'abuse' FROM messages WHERE id % {REPORTED_ONE_IN} = 0
"""


class CopiedMatch(NamedTuple):
    sample: int
    ended_at: datetime
    ending: MatchEnded

    @property
    def log(self) -> Change:
        return samples()[self.sample]

    @property
    def start(self) -> Event:
        return self.log.entries[1][0].model_copy(update={"seats": self.ending.seats})

    @property
    def users(self) -> list[str]:
        return [seat.user for seat in self.ending.seats if seat.user]


@cache
def samples() -> list[Change]:
    games = [*GAMES.values(), *[MAIN_GAME] * (MAIN_GAME_SAMPLES - 1)]
    return [
        play(game, RulesCache(None), seed, [f"seat{seat}" for seat in range(game.seat_counts[-1])])[0]
        for seed, game in enumerate(games)
    ]


async def add_matches(db: Connection, world: World, rng: Random) -> None:
    matches = list(_draw(world, rng))
    for match in matches:
        if world.regular in match.users:
            world.played.setdefault(match.ending.game, []).append(match.ending.room)
    async with as_service(db, "lobby"):
        await _add_rooms(db, matches)
    async with as_service(db, "chat"):
        await _add_chat(db, matches, rng)
    async with as_service(db, "match"):
        await _add_logs(db, matches)


def _draw(world: World, rng: Random) -> Iterator[CopiedMatch]:
    now, others = datetime.now(UTC), world.players[1:]
    for number in range(world.matches):
        sample = number // REGULAR_PLAYS_ONE_IN % len(samples())
        ending = samples()[sample].published[-1]
        assert isinstance(ending, MatchEnded)
        users = rng.sample(others, len(ending.seats))
        if number % REGULAR_PLAYS_ONE_IN == 0:
            users[rng.randrange(len(users))] = world.regular
        seats = tuple(Occupant(user=user) for user in users)
        yield CopiedMatch(
            sample,
            now - timedelta(days=DAYS - 1) * (1 - number / world.matches),
            ending.model_copy(update={"room": made_up_id("room", number), "seats": seats, "sealed": False}),
        )


def _text(event: Event) -> str:
    return event.to_json().decode()


def _entries(sample: int, log: Change) -> Iterator[tuple[object, ...]]:
    command = 0
    for seq, (event, cause) in enumerate(log.entries, 1):
        command += bool(cause) or seq <= 3
        why = cause.model_dump_json(exclude_none=True) if cause else ""
        yield sample, seq, command, event.type, event.version, _text(event), why


async def _add_logs(db: Connection, matches: list[CopiedMatch]) -> None:
    await db.execute(_SAMPLE_TABLES)
    for sample, log in enumerate(samples()):
        await db.copy_records_to_table("entries", records=_entries(sample, log))
    copies = [
        (
            *(match.ending.room, match.sample, match.log.match.seed, match.ending.game, match.ended_at),
            match.start.version,
            _text(match.start),
        )
        for match in matches
    ]
    await db.copy_records_to_table("copies", records=copies)
    await db.execute(_COPY_LOGS)
    await db.copy_records_to_table(
        "outbox",
        columns=("type", "version", "data", "at"),
        records=[(ending.type, ending.version, _text(ending), at) for _, at, ending in matches],
    )


def _room_events(match: CopiedMatch) -> Iterator[Event]:
    ending = match.ending
    yield lobby_events.Created(
        code="OVER",
        game=ending.game,
        kind=ending.kind,
        commitment=commitment_of(match.log.match.seed),
        seat_count=len(ending.seats),
        table_options=ending.table_options,
        game_options={},
        automatic=True,
        seats=ending.seats,
    )
    yield lobby_events.RoomStarted()
    yield lobby_events.Finished()


async def _add_rooms(db: Connection, matches: list[CopiedMatch]) -> None:
    await db.copy_records_to_table(
        "rooms",
        columns=("room", "code", "active", "members", "created_at"),
        records=[(match.ending.room, "OVER", False, match.users, match.ended_at) for match in matches],
    )
    await db.copy_records_to_table(
        "ended_tickets",
        columns=("ended_at", "stake", "game", "outcome", "room", "users", "waits_ms"),
        records=[
            (one.ended_at, 0, one.ending.game, "matched", one.ending.room, one.users, [4000] * len(one.users))
            for one in matches
        ],
    )
    await db.copy_records_to_table(
        "live_events",
        columns=("room", "seq", "type", "version", "data"),
        records=[
            (match.ending.room, seq, event.type, event.version, _text(event))
            for match in matches
            for seq, event in enumerate(_room_events(match), 1)
        ],
    )
    packs = len(matches) // ROOMS_A_PACK + 1
    await db.execute("SELECT pack_rooms('', $1) FROM generate_series(1, $2)", ROOMS_A_PACK, packs)


async def _add_chat(db: Connection, matches: list[CopiedMatch], rng: Random) -> None:
    await db.copy_records_to_table(
        "messages",
        columns=("room", "channel", "sender", "text", "audience", "at"),
        records=[
            (
                match.ending.room,
                "table",
                rng.choice(match.users),
                rng.choice(REMARKS),
                match.users,
                match.ended_at,
            )
            for match in matches
            for _ in range(MESSAGES_A_MATCH)
        ],
    )
    await db.execute(_REPORTS)
