"""No log has a fork: every view that a client was shown equals the log's replay at that point."""

from collections import defaultdict
from collections.abc import AsyncIterator, Iterator, Sequence

import asyncpg

from hangjack_engine.match_state import MatchState
from hangjack_events.frames import Update
from hangjack_events.room_log import HOST_EVENTS, Cause
from hangjack_match.rooms.updates import update_for
from hangjack_ops.database import Database
from hangjack_tools.chaos.evidence import Evidence, RoomEvidence, Sighting, sighting_of

ENTRIES = "SELECT type, version, data, cause FROM match.events WHERE room = $1 ORDER BY seq"


async def audit(db: Database, evidence: Evidence) -> AsyncIterator[str]:
    for room, seen in evidence.rooms.items():
        seed = await db.fetchval("SELECT seed FROM match.rooms WHERE room = $1", room)
        entries = await db.fetch(ENTRIES, room)
        try:
            problem = next(_differences(MatchState(room, seed), entries, seen), None)
        except Exception as error:
            problem = f"the log cannot be replayed: {error!r}"
        if problem:
            yield f"room {room}: {problem}"
    evidence.checked["views"] = sum(len(seen.sightings) for seen in evidence.rooms.values())
    evidence.checked["moves, with the computers'"] = await db.fetchval(
        "SELECT count(*) FROM match.events WHERE cause->>'kind' = 'move' AND room = ANY($1::text[])",
        list(evidence.rooms),
    )


def _differences(match: MatchState, entries: Sequence[asyncpg.Record], seen: RoomEvidence) -> Iterator[str]:
    unchecked: defaultdict[int, list[Sighting]] = defaultdict(list)
    for sighting in seen.sightings:
        unchecked[sighting.seq].append(sighting)
    for _ in _replay(match, entries):
        for sighting in unchecked.pop(match.seq, []):
            if sighting != _shown_to(match, sighting.seat):
                viewer = "a spectator" if sighting.seat is None else f"seat {sighting.seat}"
                yield f"what {viewer} was shown at {sighting.seq} is not what the log gives"
    if unchecked:
        yield f"a view was shown at {min(unchecked)}, which the log does not reach"
    for user, seq in seen.last_seen.items():
        if seq != match.seq:
            yield f"user {user} was last shown {seq}, and the log ends at {match.seq}"


def _replay(match: MatchState, entries: Sequence[asyncpg.Record]) -> Iterator[None]:
    """Stops wherever a frame could have gone out: before a command or a host's entry, and at the end."""
    for name, version, data, cause in entries:
        is_hosts = name in HOST_EVENTS.classes
        if (is_hosts or cause) and match.state is not None:
            match.refresh_status()
            yield
        if is_hosts:
            match.apply_host_event(HOST_EVENTS.decode(name, version, data))
            continue
        if cause:
            match.apply_cause(Cause.model_validate_json(cause))
        match.apply_game_event(match.game.events.decode(name, version, data))
    if match.state is not None:
        match.refresh_status()
        yield


def _shown_to(match: MatchState, seat: int | None) -> Sighting:
    _tag, frame = update_for(match, seat, (), [None] * len(match.seats)).split(b"\t", 1)
    return sighting_of(Update.model_validate_json(frame))
