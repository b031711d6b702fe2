"""Reading and ending tickets, and telling their owners."""

from collections.abc import Collection

from hangjack_events.requests.invitations import InvitationsChanged
from hangjack_events.requests.queue import QueueChanged, Ticket, TicketEnded
from hangjack_runtime.database import Connection
from hangjack_runtime.store import Transaction

CANCELLED = TicketEnded(code="cancelled", message="You left the queue.")
DISCONNECTED = TicketEnded(code="disconnected", message="You lost your place in the queue while offline.")
IN_MATCH = TicketEnded(code="in_match", message="You left the queue because you are in another match.")
PARTNER_LEFT = TicketEnded(code="partner_left", message="Your partner is no longer in the queue.")
DECLINED = TicketEnded(code="declined", message="Your invitation to be partners was not accepted.")


def cannot_afford(stake: int) -> TicketEnded:
    return TicketEnded(code="not_enough_coins", message=f"You need {stake:,} coins to play in this lounge.")


async def lock_queue(tx: Transaction) -> None:
    """Writing a ticket and pairing tickets take turns, across all replicas."""
    await tx.db.execute("SELECT pg_advisory_xact_lock(hashtext('hangjack.lobby.queue'))")


async def end_tickets(tx: Transaction, users: Collection[str], why: TicketEnded | None) -> None:
    """Their partners' tickets end too. With no `why`, the caller tells the owners what came instead."""
    for row in await tx.db.fetch(
        "DELETE FROM tickets WHERE user_id = ANY($1::text[]) OR (together AND partner = ANY($1::text[]))"
        " RETURNING user_id, partner, together",
        list(users),
    ):
        if ended := why if row["user_id"] in users else PARTNER_LEFT:
            tx.push(row["user_id"], QueueChanged(ended=ended))
        if row["partner"] and not row["together"]:
            tx.push(row["partner"], InvitationsChanged())


class TicketReader:
    def __init__(self, computer_offer_s: float) -> None:
        self._offer_ms = int(computer_offer_s * 1000)

    async def read(self, db: Connection, users: Collection[str]) -> dict[str, Ticket]:
        rows = await db.fetch(
            "SELECT user_id, game, lounge, stake, partner, computers AS computers_accepted,"
            " (extract(epoch FROM clock_timestamp() - joined_at) * 1000)::bigint AS waited_ms,"
            " CASE WHEN room IS NOT NULL THEN 'seating'"
            "  WHEN partner IS NULL OR together THEN 'searching' ELSE 'inviting' END AS status"
            " FROM tickets WHERE user_id = ANY($1::text[])",
            list(users),
        )
        return {
            row["user_id"]: Ticket(**row, computers_in_ms=max(0, self._offer_ms - row["waited_ms"]))
            for row in rows
        }

    async def announce(self, tx: Transaction, users: Collection[str]) -> dict[str, Ticket]:
        tickets = await self.read(tx.db, users)
        for user, ticket in tickets.items():
            tx.push(user, QueueChanged(ticket=ticket))
        return tickets
