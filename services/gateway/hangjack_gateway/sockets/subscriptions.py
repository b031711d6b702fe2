"""Which connections get which frames, and so which rooms this gateway follows."""

from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass, field
from functools import partial

from nats.aio.subscription import Subscription

from hangjack_events import subjects
from hangjack_events.requests.sessions import UserChanged
from hangjack_gateway.sockets.connection import Connection
from hangjack_runtime.bus.fast_client import Listener
from hangjack_runtime.bus.framing import RoomTag, split_deliveries, split_user_deliveries
from hangjack_runtime.service import Service

MAX_ROOMS_WATCHED = 16


@dataclass(slots=True)
class Subscribers:
    """The connections that share a subject: one user's, or one room's spectators."""

    connections: list[Connection] = field(default_factory=list)
    subscription: Subscription | None = None
    #: This has the last `seq` sent to them, for each unfinished room.
    seen: dict[str, int] = field(default_factory=dict)


class Subscriptions:
    def __init__(self, service: Service) -> None:
        self._service = service
        self.users: dict[str, Subscribers] = {}
        self.spectators: dict[str, Subscribers] = {}
        self.sockets_by_address: Counter[str] = Counter()
        self.socket_count = 0

    async def start(self) -> None:
        await self._service.bus.listen(subjects.ANY_USER, self._to_any_user)
        await self._service.bus.listen(subjects.USER_CHANGED, self._to_followers)

    def connections(self) -> Iterator[Connection]:
        return (connection for user in self.users.values() for connection in user.connections)

    async def connect(self, connection: Connection) -> None:
        self.socket_count += 1
        self.sockets_by_address[connection.caller.address] += 1
        user = self.users.setdefault(connection.caller.user, Subscribers())
        user.connections.append(connection)
        if len(user.connections) == 1:
            await self._subscribe(user, subjects.user(connection.caller.user), partial(self._to_user, user))

    def disconnect(self, connection: Connection) -> None:
        connection.closed = True
        self.socket_count -= 1
        self.sockets_by_address[connection.caller.address] -= 1
        if not self.sockets_by_address[connection.caller.address]:
            del self.sockets_by_address[connection.caller.address]
        for room in list(connection.watching):
            self._unwatch(connection, room)
        self._remove(self.users, connection.caller.user, connection)

    def deliver_to_one(self, connection: Connection, line: bytes) -> None:
        """Sends the delivery that comes with an answer."""
        if connection.closed:
            return
        [(raw_tag, frame)] = split_deliveries(line)
        if frame:
            connection.send(frame)
        if not raw_tag:
            return
        tag = RoomTag.parse(raw_tag)
        if tag.seated:
            self._note_seated(self.users[connection.caller.user], tag)
        elif tag.last:
            self._unwatch(connection, tag.room)
        else:
            self._watch(connection, tag)

    def _to_user(self, user: Subscribers, data: bytes, _reply: str) -> None:
        for raw_tag, frame in split_deliveries(data):
            self._deliver(user, raw_tag, frame)

    def _to_any_user(self, data: bytes, _reply: str) -> None:
        for user_id, raw_tag, frame in split_user_deliveries(data):
            if user := self.users.get(user_id.decode()):
                self._deliver(user, raw_tag, frame)

    def _to_followers(self, frame: bytes, _reply: str) -> None:
        user = UserChanged.model_validate_json(frame).user.id
        for connection in self.connections():
            if user in connection.followed_users or user == connection.caller.user:
                connection.send(frame)

    def _deliver(self, user: Subscribers, raw_tag: bytes, frame: bytes) -> None:
        for connection in user.connections:
            connection.send(frame)
        if raw_tag:
            self._note_seated(user, RoomTag.parse(raw_tag))

    def _to_spectators(self, audience: Subscribers, data: bytes, _reply: str) -> None:
        for raw_tag, frame in split_deliveries(data):
            tag = RoomTag.parse(raw_tag) if raw_tag else None
            for connection in list(audience.connections):
                if frame:
                    connection.send(frame)
                if tag and tag.last:
                    self._unwatch(connection, tag.room)
            if tag:
                audience.seen[tag.room] = tag.seq

    def _note_seated(self, user: Subscribers, tag: RoomTag) -> None:
        if tag.last:
            user.seen.pop(tag.room, None)
        else:
            user.seen[tag.room] = tag.seq
        if tag.room in self.spectators:
            # This user watched before the start, and turns out to have a seat.
            for connection in user.connections:
                self._unwatch(connection, tag.room)

    def _watch(self, connection: Connection, tag: RoomTag) -> None:
        if tag.room in connection.watching or tag.room in self.users[connection.caller.user].seen:
            return
        if len(connection.watching) >= MAX_ROOMS_WATCHED:
            return
        connection.watching.add(tag.room)
        audience = self.spectators.setdefault(tag.room, Subscribers())
        audience.connections.append(connection)
        # If a frame passed while the answer was on its way, the next sync notices.
        audience.seen[tag.room] = min(tag.seq, audience.seen.get(tag.room, tag.seq))
        if len(audience.connections) == 1:
            listener = partial(self._to_spectators, audience)
            self._service.tasks.spawn(self._subscribe(audience, subjects.spectators(tag.room), listener))

    def _unwatch(self, connection: Connection, room: str) -> None:
        if room in connection.watching:
            connection.watching.remove(room)
            self._remove(self.spectators, room, connection)

    async def _subscribe(self, subscribers: Subscribers, subject: str, listener: Listener) -> None:
        subscribers.subscription = await self._service.bus.listen(subject, listener)
        if not subscribers.connections:
            await self._service.bus.unlisten(subscribers.subscription)

    def _remove(self, index: dict[str, Subscribers], key: str, connection: Connection) -> None:
        subscribers = index[key]
        subscribers.connections.remove(connection)
        if not subscribers.connections:
            del index[key]
            if subscribers.subscription:
                self._service.tasks.spawn(self._service.bus.unlisten(subscribers.subscription))
                subscribers.subscription = None  # Its listener holds them, and a cycle is slow to be freed.
