"""Answering the `invitation.*` requests.

An invitation to be partners is its sender's ticket, and one to a rematch is the seat that is kept in it.
"""

from datetime import timedelta
from functools import partial

from hangjack_events.errors import Refusal
from hangjack_events.published.lobby import PlayerInvited
from hangjack_events.request import Answer, Caller
from hangjack_events.requests import invitations as asks
from hangjack_events.requests.user_facts import GetRelations
from hangjack_lobby.matchmaking.join_checks import require_invitable, result_or_refusal
from hangjack_lobby.rooms import seating
from hangjack_lobby.rooms.current_matches import current_matches_of
from hangjack_lobby.rooms.streams import RoomWriter, lock_room, lock_rooms, read_rooms
from hangjack_lobby.tickets import DECLINED, end_tickets, lock_queue
from hangjack_runtime.router import Router
from hangjack_runtime.storage.database import Connection
from hangjack_runtime.storage.pruning import PRUNE_INTERVAL_S, prune
from hangjack_runtime.store import Store, Transaction

ROOM_INVITATION_LIFE = timedelta(minutes=10)
MAX_LISTED_OF_A_KIND = 10


class InvitationRequests:
    def __init__(self, store: Store, writer: RoomWriter) -> None:
        self._store = store
        self._writer = writer

    def add_to(self, router: Router) -> None:
        router.add(asks.InviteToRoom, self._invite)
        router.add(asks.ListInvitations, self._list)
        router.add(asks.ListBusyFriends, self._list_busy_friends)
        router.add(asks.DeclineInvitation, self._store.once(self._decline))
        self._store.service.tasks.every(PRUNE_INTERVAL_S, self._prune)

    async def _invite(self, caller: Caller, request: asks.InviteToRoom) -> Answer:
        refusal = await result_or_refusal(require_invitable(self._store.service, caller.user, request.user))
        return await self._store.once(partial(self._write, refusal))(caller, request)

    async def _write(
        self, refusal: Refusal | None, tx: Transaction, caller: Caller, request: asks.InviteToRoom
    ) -> Answer:
        if refusal:
            raise refusal
        room = await lock_room(tx, request.room)
        seating.require_seat(room, caller.user)
        if request.user in room.people:
            raise Refusal("cannot_invite", "That player is in this room already.")
        seating.require_free_seat(room)
        await tx.db.execute(
            "INSERT INTO room_invitations (user_id, sender, room, expires_at) VALUES ($1, $2, $3, now() + $4)"
            " ON CONFLICT (user_id, sender) DO UPDATE SET room = $3, expires_at = excluded.expires_at",
            request.user,
            caller.user,
            room.id,
            ROOM_INVITATION_LIFE,
        )
        tx.push(request.user, asks.InvitationsChanged())
        tx.publish(
            PlayerInvited(
                user=request.user,
                sender=caller.user,
                game=room.created.game,
                code=room.created.code,
                lasts_seconds=ROOM_INVITATION_LIFE.total_seconds(),
            )
        )
        return Answer()

    async def _list(self, caller: Caller, _request: asks.ListInvitations) -> Answer:
        async with self._store.database.connection() as db:
            to_partner = await db.fetch(
                "SELECT user_id AS sender, game, lounge, stake FROM tickets"
                " WHERE partner = $1 AND NOT together ORDER BY joined_at DESC LIMIT $2",
                caller.user,
                MAX_LISTED_OF_A_KIND,
            )
            to_rooms = await db.fetch(
                "SELECT room, sender FROM room_invitations JOIN rooms USING (room)"
                " WHERE user_id = $1 AND expires_at > now() AND due_at IS NOT NULL"
                " AND sender = ANY(members) AND user_id <> ALL(members) ORDER BY expires_at DESC LIMIT $2",
                caller.user,
                MAX_LISTED_OF_A_KIND,
            )
            senders = {row["room"]: row["sender"] for row in to_rooms}
            rooms = await read_rooms(db, list(senders))
            rematches = await read_rooms(db, await _rematches_expecting(db, caller.user))
        return asks.Invitations(
            invitations=[
                *(asks.Invitation(**row) for row in to_partner),
                *(
                    asks.Invitation(
                        sender=room.people[0],
                        game=room.created.game,
                        code=room.created.code,
                        rematch_of=room.created.rematch_of,
                    )
                    for room in rematches
                    if caller.user in room.awaited
                ),
                *(
                    asks.Invitation(sender=senders[room.id], game=room.created.game, code=room.created.code)
                    for room in rooms
                    if None in room.seats and caller.user not in room.awaited
                ),
            ]
        )

    async def _list_busy_friends(self, caller: Caller, _request: asks.ListBusyFriends) -> Answer:
        friends = (await self._store.service.calls.ask(GetRelations(user=caller.user))).friends
        async with self._store.database.connection() as db:
            current_matches = await current_matches_of(db, friends)
            rows = await db.fetch(
                "SELECT room FROM rooms WHERE room = ANY($1::text[]) AND attended",
                list(current_matches.values()),
            )
        attended = {room for (room,) in rows}
        return asks.BusyFriends(in_match=[user for user, room in current_matches.items() if room in attended])

    async def _decline(self, tx: Transaction, caller: Caller, request: asks.DeclineInvitation) -> Answer:
        for room in await lock_rooms(tx, await _rematches_expecting(tx.db, caller.user)):
            if caller.user in room.awaited and request.sender in room.people:
                seating.leave(room, caller.user)
                await self._writer.save(tx, room)
        both = (caller.user, request.sender)
        await tx.db.execute("DELETE FROM room_invitations WHERE user_id = $1 AND sender = $2", *both)
        await lock_queue(tx)
        if await tx.db.fetchval(
            "SELECT NOT together FROM tickets WHERE partner = $1 AND user_id = $2", *both
        ):
            await end_tickets(tx, [request.sender], DECLINED)
        tx.push(caller.user, asks.InvitationsChanged())
        return Answer()

    async def _prune(self) -> None:
        await prune(self._store.database, "room_invitations", "expires_at <= now()")


async def _rematches_expecting(db: Connection, user: str) -> list[str]:
    rows = await db.fetch(
        "SELECT room FROM rooms WHERE expected <> '{}' AND expected @> ARRAY[$1]"
        " ORDER BY created_at DESC LIMIT $2",
        user,
        MAX_LISTED_OF_A_KIND,
    )
    return [row["room"] for row in rows]
