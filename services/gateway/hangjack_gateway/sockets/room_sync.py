"""Telling the match workers that this gateway is alive, which rooms it follows, and who is present."""

from collections import defaultdict
from collections.abc import Callable
from time import monotonic

from hangjack_events import subjects
from hangjack_events.notices import FollowedRoom, SyncRooms
from hangjack_gateway.sockets.heartbeats import rest_after
from hangjack_gateway.sockets.subscriptions import Subscriptions
from hangjack_runtime.bus.framing import NOBODY, encode_call
from hangjack_runtime.service import Service

PULSE_INTERVAL_S = 0.25
# With its slices, a sync then comes about every two seconds.
SYNC_INTERVAL_S = 1.7
MAX_ROOMS_A_SYNC = 1000


class RoomSync:
    def __init__(
        self, service: Service, subscriptions: Subscriptions, is_online: Callable[[str], bool]
    ) -> None:
        self._service = service
        self._subscriptions = subscriptions
        self._is_online = is_online

    def start(self) -> None:
        self._service.tasks.every(PULSE_INTERVAL_S, self._pulse)
        self._service.tasks.every(SYNC_INTERVAL_S, self._sync)

    async def _pulse(self) -> None:
        if self._service.running:
            self._service.bus.post(subjects.PULSE, self._service.id.encode())

    async def _sync(self) -> None:
        began = monotonic()
        seqs, present = self._followed_rooms()
        by_shard: defaultdict[int, list[str]] = defaultdict(list)
        for room in seqs:
            by_shard[subjects.shard_of(room)].append(room)
        watched = set(self._subscriptions.spectators)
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
            await rest_after(count, began)

    def _followed_rooms(self) -> tuple[dict[str, int], dict[str, list[str]]]:
        """Returns each room's oldest `seq` that anyone here has, and its seated users who are here."""
        seqs = {room: audience.seen[room] for room, audience in self._subscriptions.spectators.items()}
        present: defaultdict[str, list[str]] = defaultdict(list)
        for user_id, user in self._subscriptions.users.items():
            if user.seen and self._is_online(user_id):
                for room, seq in user.seen.items():
                    seqs[room] = min(seq, seqs.get(room, seq))
                    present[room].append(user_id)
        return seqs, present
