"""A gateway's periodic work: pulses, heartbeats, presence, and closing sockets whose session has ended."""

import asyncio
from collections import defaultdict
from collections.abc import Collection
from time import monotonic

from hangjack_events import subjects
from hangjack_events.frames import Heartbeat
from hangjack_events.notices import FollowedRoom, SessionsEnded, SyncRooms
from hangjack_events.requests.sessions import CheckSessions
from hangjack_gateway.sockets.subscriptions import Switchboard
from hangjack_runtime.bus.framing import NOBODY, encode_call
from hangjack_runtime.service import Service

PULSE_INTERVAL_S = 0.25
# Sweeps go in slices, a shard or some pings to each, so that moves do not queue behind a whole one.
SLICE_INTERVAL_S = 0.004
MAX_SLICES = 64
MIN_PINGS_A_SLICE = 16
# With its slices, a sync then comes about every two seconds.
SYNC_INTERVAL_S = 1.7
SESSION_CHECK_INTERVAL_S = 30.0
BEAT_SWEEPS_A_HEARTBEAT = 5
SILENT_HEARTBEATS_UNTIL_AWAY = 2
SILENT_HEARTBEATS_UNTIL_CUT = 5
MAX_ROOMS_A_SYNC = 1000
MAX_SESSIONS_A_CHECK = 2000

CLOSE_SESSION_ENDED = 4001
HEARTBEAT = Heartbeat().to_json()


async def _rest_after(slices: int, began: float) -> None:
    """A sweep that is late does not rest, or a lagging loop would stretch it past a presence lease."""
    if (rest_s := began + slices * SLICE_INTERVAL_S - monotonic()) > 0:
        await asyncio.sleep(rest_s)


class Upkeep:
    def __init__(self, service: Service, switchboard: Switchboard, heartbeat_s: float) -> None:
        self._service = service
        self._switchboard = switchboard
        self._heartbeat_s = heartbeat_s
        self._swept_at = monotonic()

    async def start(self) -> None:
        await self._switchboard.start()
        await self._service.bus.listen(subjects.SESSIONS_ENDED, self._on_sessions_ended)
        await self._service.bus.listen(subjects.WHO_IS_ONLINE, self._tell_who_is_online)
        every = self._service.tasks.every
        every(PULSE_INTERVAL_S, self._pulse)
        every(SYNC_INTERVAL_S, self._sync)
        every(self._heartbeat_s / BEAT_SWEEPS_A_HEARTBEAT, self._beat)
        every(SESSION_CHECK_INTERVAL_S, self._check_sessions)

    async def _pulse(self) -> None:
        if self._service.running:
            self._service.bus.post(subjects.PULSE, self._service.id.encode())

    async def _beat(self) -> None:
        now = monotonic()
        # If this process was the one that stalled, the answers are still waiting to be read.
        stalled, self._swept_at = now - self._swept_at > self._heartbeat_s, now
        due = []
        for connection in self._switchboard.connections():
            if stalled:
                connection.heard_at = now
            if now - connection.heard_at > self._heartbeat_s * SILENT_HEARTBEATS_UNTIL_CUT:
                connection.cut()
            elif now - connection.beat_at >= self._heartbeat_s:
                connection.beat_at = now
                due.append(connection)
        slice_size = max(MIN_PINGS_A_SLICE, len(due) // MAX_SLICES)
        for count, connection in enumerate(due, 1):
            connection.ping()
            if connection.is_browser:
                connection.send(HEARTBEAT)
            if count % slice_size == 0:
                await _rest_after(count // slice_size, now)

    async def _sync(self) -> None:
        began = monotonic()
        seqs, present = self._followed_rooms()
        by_shard: defaultdict[int, list[str]] = defaultdict(list)
        for room in seqs:
            by_shard[subjects.shard_of(room)].append(room)
        watched = set(self._switchboard.spectators)
        for count, (shard, rooms) in enumerate(by_shard.items(), 1):
            for first in range(0, len(rooms), MAX_ROOMS_A_SYNC):
                call = SyncRooms(
                    rooms=[
                        FollowedRoom(room=room, seq=seqs[room], users=present[room], watched=room in watched)
                        for room in rooms[first : first + MAX_ROOMS_A_SYNC]
                    ]
                )
                self._service.bus.post(
                    subjects.shard(shard), encode_call(0, call.type, NOBODY, call.to_json())
                )
            await _rest_after(count, began)

    def _followed_rooms(self) -> tuple[dict[str, int], dict[str, list[str]]]:
        """The oldest `seq` that anyone here has of each, and its seated users who are here."""
        seqs = {room: audience.seen[room] for room, audience in self._switchboard.spectators.items()}
        present: defaultdict[str, list[str]] = defaultdict(list)
        for user_id, user in self._switchboard.users.items():
            if user.seen and self._is_online(user_id):
                for room, seq in user.seen.items():
                    seqs[room] = min(seq, seqs.get(room, seq))
                    present[room].append(user_id)
        return seqs, present

    def _is_online(self, user_id: str) -> bool:
        user = self._switchboard.users.get(user_id)
        heard_since = monotonic() - self._heartbeat_s * SILENT_HEARTBEATS_UNTIL_AWAY
        return user is not None and any(connection.heard_at > heard_since for connection in user.connections)

    def _tell_who_is_online(self, data: bytes, reply_to: str) -> None:
        self._service.bus.post(reply_to, " ".join(filter(self._is_online, data.decode().split())).encode())

    def _on_sessions_ended(self, data: bytes, _reply: str) -> None:
        self._close_sessions(set(SessionsEnded.model_validate_json(data).sessions))

    async def _check_sessions(self) -> None:
        sessions = list({connection.caller.session for connection in self._switchboard.connections()})
        for first in range(0, len(sessions), MAX_SESSIONS_A_CHECK):
            check = CheckSessions(sessions=sessions[first : first + MAX_SESSIONS_A_CHECK])
            self._close_sessions(set((await self._service.calls.ask(check)).sessions))

    def _close_sessions(self, sessions: Collection[str]) -> None:
        if not sessions:
            return
        for connection in self._switchboard.connections():
            if connection.caller.session in sessions:
                self._service.tasks.spawn(connection.close(CLOSE_SESSION_ENDED, "session ended"))
