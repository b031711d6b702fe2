"""Coins set aside for a match or a tournament. One transfer fills a hold, and one empties it.

A hold is emptied under the one key `close:HOLD`, so it cannot be both won and refunded.
"""

import json
from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass, replace
from datetime import date

from hangjack_events.errors import id_reused
from hangjack_events.requests.stakes import Funds
from hangjack_runtime.database import Connection
from hangjack_runtime.store import Transaction
from hangjack_wallet.allowances import Allowances, open_allowances
from hangjack_wallet.economy import Rewards
from hangjack_wallet.ledger import TABLES, Account, Ledger, Leg, open_ledger, player


def room_hold(room: str) -> str:
    return f"room/{room}"


@dataclass(frozen=True, slots=True)
class Hold:
    id: str
    title: str
    stake: int
    #: By seat. None is a computer player, whom the house stakes.
    users: list[str | None]
    room: str | None = None
    tournament: str | None = None
    #: The day whose limits its winnings count towards. Holds from release 0.1.0 have none.
    day: date | None = None
    #: User, allowance and amount. They are taken while it is open, so what was shown can still be won.
    reserved: Sequence[tuple[str, str, int]] = ()

    @property
    def people(self) -> list[str]:
        return [user for user in self.users if user]

    @property
    def pot(self) -> int:
        return self.stake * len(self.users)

    def keeps(self, user: str, allowance: str) -> bool:
        return any((owner, name) == (user, allowance) for owner, name, _ in self.reserved)

    def release(self, allowances: Allowances) -> None:
        if self.day:
            for user, name, amount in self.reserved:
                allowances.give_back(user, self.day, name, amount)

    def empty(self, ledger: Ledger, kind: str, legs: Sequence[Leg]) -> None:
        """The house gets whatever the legs leave."""
        rest = self.pot - sum(leg.amount for leg in legs)
        legs = [Leg(Account("hold", self.id), -self.pot, kind), *legs, Leg(TABLES, rest, kind)]
        ledger.transfer(f"close:{self.id}", legs, self.room)

    def refund(
        self, ledger: Ledger, why: str, users: Sequence[str] | None = None, rooms: Mapping[str, str] = {}
    ) -> None:
        """To everyone, or only to `users`. `rooms` names the result that is to show each one's line."""
        note = f"{self.title}: {'stake' if self.room else 'entry fee'} returned, {why}"
        repaid = self.people if users is None else users
        legs = [Leg(player(user), self.stake, "refund", note, rooms.get(user)) for user in repaid]
        self.empty(ledger, "refund", legs)


def people_of(holds: Iterable[Hold]) -> set[str]:
    return {user for hold in holds for user in hold.people}


def days_of(holds: Iterable[Hold]) -> set[date]:
    return {hold.day for hold in holds if hold.day}


async def place_hold(
    tx: Transaction, rewards: Rewards, hold: Hold, reserve: Callable[[Allowances, Hold], list[str]]
) -> Funds:
    """From everyone or from nobody. A repeat gets the first success again.

    `reserve` takes from the allowances, and returns those who could win nothing.
    """
    async with (
        open_ledger(tx, rewards, hold.people) as ledger,
        open_allowances(tx.db, rewards, hold.people, days_of([hold])) as allowances,
    ):
        if earlier := await tx.db.fetchrow("SELECT stake, users FROM holds WHERE id = $1", hold.id):
            # A lounge's stake may have been edited between the two calls, but a fee is the caller's word.
            if earlier["users"] != hold.users or (hold.tournament and earlier["stake"] != hold.stake):
                raise id_reused()
            return Funds(stake=earlier["stake"], short=[])
        short = [
            user
            for user in dict.fromkeys(hold.people)
            if hold.stake and ledger.balances[user] < hold.stake * hold.users.count(user)
        ]
        limited = [] if short else reserve(allowances, hold)
        if limited:
            allowances.undo()
        elif not short:
            reserved = [(user, name, amount) for (user, _, name), amount in allowances.changes().items()]
            await insert_hold(tx.db, replace(hold, reserved=reserved))
            kind, words = ("stake", "stake") if hold.room else ("fee", "entry fee")
            note = f"{hold.title}: {words}"
            legs = [Leg(player(user), -hold.stake, kind, note) for user in hold.people]
            legs.append(Leg(TABLES, -hold.stake * hold.users.count(None), kind))
            legs.append(Leg(Account("hold", hold.id), hold.pot, kind))
            ledger.transfer(f"open:{hold.id}", legs, hold.room)
        return Funds(stake=hold.stake, short=short or limited, limited=limited)


async def insert_hold(db: Connection, hold: Hold, *, is_open: bool = True) -> None:
    await db.execute(
        "INSERT INTO holds (id, title, stake, users, room, tournament, open, day, reserved)"
        " VALUES ($1, $2, $3, $4, $5, $6, $7, $8, $9)",
        *(hold.id, hold.title, hold.stake, hold.users, hold.room, hold.tournament, is_open),
        *(hold.day, json.dumps(hold.reserved)),
    )


async def claim_holds(db: Connection, ids: Sequence[str]) -> list[Hold]:
    """Mark as closed those that were open. The same transaction must release and empty them."""
    rows = await db.fetch(
        "UPDATE holds SET open = false WHERE id = ANY($1) AND open"
        " RETURNING id, title, stake, users, room, tournament, day, reserved",
        ids,
    )
    return [Hold(**{**row, "reserved": json.loads(row["reserved"])}) for row in rows]


async def refund_holds(tx: Transaction, rewards: Rewards, ids: Sequence[str], why: str) -> None:
    if holds := await claim_holds(tx.db, ids):
        async with (
            open_ledger(tx, rewards, people_of(holds)) as ledger,
            open_allowances(tx.db, rewards, people_of(holds), days_of(holds)) as allowances,
        ):
            for hold in holds:
                hold.release(allowances)
                hold.refund(ledger, why)
