"""A reservation sets coins aside for a match or a tournament. One transfer fills it, and one empties it.

It is emptied under the one key `close:ID`, so it cannot be both won and refunded. The database calls it a
hold: its row is in `holds`, and its coins are in an account of type `hold`.
"""

import json
from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass, replace
from datetime import date

from hangjack_events.errors import id_reused
from hangjack_events.requests.stakes import Funds
from hangjack_runtime.storage.database import Connection
from hangjack_runtime.store import Transaction
from hangjack_wallet.coins.allowances import Allowances, open_allowances
from hangjack_wallet.coins.ledger import TABLES, Ledger, LedgerAccount, Leg, open_ledger, player
from hangjack_wallet.economy.schema import Rewards

CALLED_OFF = "the match was called off"


def room_reservation_id(room: str) -> str:
    return f"room/{room}"


@dataclass(frozen=True, slots=True)
class Reservation:
    id: str
    title: str
    stake: int
    #: Each seat has a user, or None for a computer player, whom the house stakes.
    users: list[str | None]
    room: str | None = None
    tournament: str | None = None
    #: Its winnings count towards this day's limits. Reservations from release 0.1.0 have no day.
    day: date | None = None
    #: Each item is a user, an allowance and an amount, set aside so that what was shown can still be won.
    reserved_allowances: Sequence[tuple[str, str, int]] = ()

    @property
    def people(self) -> list[str]:
        return [user for user in self.users if user]

    @property
    def pot(self) -> int:
        return self.stake * len(self.users)

    def has_allowance(self, user: str, allowance: str) -> bool:
        return any((owner, name) == (user, allowance) for owner, name, _ in self.reserved_allowances)

    def release_allowances(self, allowances: Allowances) -> None:
        if self.day:
            for user, name, amount in self.reserved_allowances:
                allowances.give_back(user, self.day, name, amount)

    def empty(self, ledger: Ledger, kind: str, legs: Sequence[Leg]) -> None:
        """The house gets whatever the legs leave."""
        rest = self.pot - sum(leg.amount for leg in legs)
        legs = [Leg(LedgerAccount("hold", self.id), -self.pot, kind), *legs, Leg(TABLES, rest, kind)]
        ledger.transfer(f"close:{self.id}", legs, self.room)

    def refund(
        self, ledger: Ledger, why: str, users: Sequence[str] | None = None, rooms: Mapping[str, str] = {}
    ) -> None:
        """Refund everyone, or only `users`. `rooms` names the result that is to show each one's line."""
        note = f"{self.title}: {'stake' if self.room else 'entry fee'} returned, {why}"
        repaid = self.people if users is None else users
        legs = [Leg(player(user), self.stake, "refund", note, rooms.get(user)) for user in repaid]
        self.empty(ledger, "refund", legs)


def people_of(reservations: Iterable[Reservation]) -> set[str]:
    return {user for reservation in reservations for user in reservation.people}


def days_of(reservations: Iterable[Reservation]) -> set[date]:
    return {reservation.day for reservation in reservations if reservation.day}


async def reserve_coins(
    tx: Transaction,
    rewards: Rewards,
    reservation: Reservation,
    reserve: Callable[[Allowances, Reservation], list[str]],
) -> Funds:
    """Reserve from everyone or from nobody. A repeat gets the first success again.

    `reserve` takes from the allowances, and returns those who could win nothing.
    """
    async with (
        open_ledger(tx, rewards, reservation.people) as ledger,
        open_allowances(tx.db, rewards, reservation.people, days_of([reservation])) as allowances,
    ):
        if earlier := await tx.db.fetchrow("SELECT stake, users FROM holds WHERE id = $1", reservation.id):
            # A lounge's stake may have been edited between the two calls, but a fee comes from the caller.
            if earlier["users"] != reservation.users or (
                reservation.tournament and earlier["stake"] != reservation.stake
            ):
                raise id_reused()
            return Funds(stake=earlier["stake"], short=[])
        short = [
            user
            for user in dict.fromkeys(reservation.people)
            if reservation.stake and ledger.balances[user] < reservation.stake * reservation.users.count(user)
        ]
        limited = [] if short else reserve(allowances, reservation)
        if limited:
            allowances.undo()
        elif not short:
            reserved = [(user, name, amount) for (user, _, name), amount in allowances.changes().items()]
            await insert_reservation(tx.db, replace(reservation, reserved_allowances=reserved))
            kind, words = ("stake", "stake") if reservation.room else ("fee", "entry fee")
            note = f"{reservation.title}: {words}"
            legs = [Leg(player(user), -reservation.stake, kind, note) for user in reservation.people]
            legs.append(Leg(TABLES, -reservation.stake * reservation.users.count(None), kind))
            legs.append(Leg(LedgerAccount("hold", reservation.id), reservation.pot, kind))
            ledger.transfer(f"open:{reservation.id}", legs, reservation.room)
        return Funds(stake=reservation.stake, short=short or limited, limited=limited)


async def insert_reservation(db: Connection, reservation: Reservation, *, is_open: bool = True) -> None:
    await db.execute(
        "INSERT INTO holds (id, title, stake, users, room, tournament, open, day, reserved)"
        " VALUES ($1, $2, $3, $4, $5, $6, $7, $8, $9)",
        *(
            reservation.id,
            reservation.title,
            reservation.stake,
            reservation.users,
            reservation.room,
            reservation.tournament,
            is_open,
        ),
        *(reservation.day, json.dumps(reservation.reserved_allowances)),
    )


async def claim_reservations(db: Connection, ids: Sequence[str]) -> list[Reservation]:
    """Close and return those that were open. The same transaction must release and empty them."""
    rows = await db.fetch(
        "UPDATE holds SET open = false WHERE id = ANY($1) AND open"
        " RETURNING id, title, stake, users, room, tournament, day, reserved AS reserved_allowances",
        ids,
    )
    return [
        Reservation(**{**row, "reserved_allowances": json.loads(row["reserved_allowances"])}) for row in rows
    ]


async def refund_reservations(tx: Transaction, rewards: Rewards, ids: Sequence[str], why: str) -> None:
    if reservations := await claim_reservations(tx.db, ids):
        async with (
            open_ledger(tx, rewards, people_of(reservations)) as ledger,
            open_allowances(tx.db, rewards, people_of(reservations), days_of(reservations)) as allowances,
        ):
            for reservation in reservations:
                reservation.release_allowances(allowances)
                reservation.refund(ledger, why)
