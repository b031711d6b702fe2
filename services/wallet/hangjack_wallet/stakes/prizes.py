"""These functions share out a tournament's pool, with no I/O and no clock."""

from collections import Counter
from collections.abc import Collection, Mapping, Sequence
from datetime import date

from hangjack_events.errors import Refusal
from hangjack_events.requests.stakes import PayPrizes
from hangjack_events.requests.wallet import Limit
from hangjack_wallet.coins.allowances import MET, Allowances
from hangjack_wallet.coins.ledger import TABLES, Ledger, LedgerAccount, Leg, player
from hangjack_wallet.coins.limits import Source, less_note, over_limits
from hangjack_wallet.stakes.reservations import Reservation


def reserve_prize(allowances: Allowances, reservation: Reservation) -> list[str]:
    """Reserve up to a fee of each allowance, so that a prize gains something whatever else is won that day.

    Nobody is turned away, since the field is not yet known. See `Pool.without_risk`.
    """
    assert reservation.day
    for user in reservation.people:
        for name in ("computer_stakes", "newcomers"):
            allowances.take(user, reservation.day, name, reservation.stake)
    return []


class Pool:
    """A pool has the fees of those who took part. Release their reserved allowances before making one."""

    def __init__(
        self, allowances: Allowances, call: PayPrizes, reservations: Sequence[Reservation], today: date
    ) -> None:
        self._allowances = allowances
        self._call = call
        self._reservations = reservations
        self._reservation_of = {
            user: reservation for reservation in reservations for user in reservation.people
        }
        self._today = today

    def _day_of(self, user: str) -> date:
        return (user in self._reservation_of and self._reservation_of[user].day) or self._today

    def _sources(self, user: str, without_risk: Collection[str]) -> Counter[Source]:
        allowances, day = self._allowances, self._day_of(user)
        sources: Counter[Source] = Counter({"computer_stakes": self._call.computer_fees})
        for other, reservation in self._reservation_of.items():
            if other == user:
                continue
            if other in without_risk:
                sources["computer_stakes"] += reservation.stake
            elif allowances.is_newcomer(other) or not allowances.left(user, day, MET + other):
                sources["newcomers"] += reservation.stake
            else:
                sources[None] += reservation.stake
        return +sources

    def without_risk(self) -> dict[str, Counter[Source]]:
        """Return those who entered with nothing left to win from this field, each with the sources that
        showed it.

        The house refunds their fees, so to the other entrants those coins come from the house.
        """
        found: dict[str, Counter[Source]] = {}
        while more := {
            user: sources
            for user, reservation in self._reservation_of.items()
            if user not in found
            and reservation.day
            # With no field left, everyone else was refunded because this one gave up.
            and (sources := self._sources(user, found))
            and not any(source is None or reservation.has_allowance(user, source) for source in sources)
        }:
            found |= more
        return found

    def take_prize(
        self, user: str, prize: int, without_risk: Mapping[str, Counter[Source]] = {}
    ) -> dict[Limit, int]:
        """Count a prize towards the daily limits, and return the excess over each."""
        gain = prize - (self._reservation_of[user].stake if user in self._reservation_of else 0)
        # Someone who risked nothing must not gain from the fees that the house refunds to others.
        sources = without_risk.get(user) or self._sources(user, without_risk)
        return over_limits(self._allowances, user, self._day_of(user), gain, sources)

    def pay(self, ledger: Ledger) -> dict[str, int]:
        """Pay the prizes, and return what the daily limits left of each."""
        call, account = self._call, LedgerAccount("hold", f"pool/{self._call.tournament}")
        fees = sum(reservation.pot for reservation in self._reservations)
        if sum(call.prizes.values()) > (pool := fees + call.computer_fees):
            raise Refusal("pool_short", f"The prizes come to more than the pool of {pool:,} coins.")
        for reservation in self._reservations:
            reservation.empty(ledger, "prize", [Leg(account, reservation.pot, "prize")])
        without_risk, legs, paid = self.without_risk(), [], {}
        for user, prize in call.prizes.items():
            over, room = self.take_prize(user, prize, without_risk), call.last_rooms.get(user)
            ledger.note_withheld(user, room, over)
            paid[user] = prize - sum(over.values())
            legs.append(Leg(player(user), paid[user], "prize", f"{call.title}: prize{less_note(over)}", room))
        note = f"{call.title}: entry fee returned, the daily limits left nothing to win"
        for user in sorted(without_risk):
            rest = max(0, self._reservation_of[user].stake - paid.get(user, 0))
            legs.append(Leg(player(user), rest, "refund", note, call.last_rooms.get(user)))
        to_house = fees - sum(leg.amount for leg in legs)
        ledger.transfer(
            f"close:{account.owner}", [Leg(account, -fees, "prize"), *legs, Leg(TABLES, to_house, "prize")]
        )
        return paid
