"""These functions share out the pot of a staked match, with no I/O and no clock."""

from collections import Counter
from collections.abc import Collection, Mapping, Sequence
from datetime import date

from hangjack_events.earning import gave_up
from hangjack_events.table import Result
from hangjack_wallet.coins.allowances import Allowances
from hangjack_wallet.coins.ledger import Ledger, Leg, player
from hangjack_wallet.coins.limits import count_meeting, less_note, over_limits, source_of
from hangjack_wallet.stakes.reservations import Reservation


def shares_of(pot: int, seats: int, result: Result) -> dict[int, int]:
    """Return each seat's share before any daily limit. What the shares leave of the pot goes to the house."""
    takers = [seat for seat in range(seats) if result.outcome(seat) in ("won", "drawn")]
    if not (takers and result.played):
        return {seat: pot // seats for seat in range(seats) if not gave_up(result, seat)}
    share, odd_coins = divmod(pot, len(takers))
    return {seat: share + (place < odd_coins) for place, seat in enumerate(takers)}


def reserve_winnings(allowances: Allowances, reservation: Reservation, sides: Sequence[int]) -> list[str]:
    """Take from the allowances what a win would, and return those whom a win would give nothing."""
    assert reservation.day
    met_too_often, limited = count_meeting(allowances, reservation.users, sides, reservation.day), []
    for user, side in zip(reservation.users, sides, strict=True):
        if user:
            losers = [other for other, its in zip(reservation.users, sides, strict=True) if its != side]
            sources = Counter(source_of(allowances, loser, met_too_often[user]) for loser in losers)
            gain = reservation.pot // sides.count(side) - reservation.stake
            if sum(over_limits(allowances, user, reservation.day, gain, sources).values()) == gain:
                limited.append(user)
    return limited


def pay_pot(
    ledger: Ledger,
    allowances: Allowances,
    reservation: Reservation,
    result: Result,
    day: date,
    met_too_often: Mapping[str, Collection[str]],
) -> None:
    shares = shares_of(reservation.pot, len(reservation.users), result)
    people = [(seat, user) for seat in shares if (user := reservation.users[seat])]
    if all(share == reservation.stake for share in shares.values()):
        reservation.refund(ledger, _why_returned(result), [user for _, user in people])
        return
    losers = [user for seat, user in enumerate(reservation.users) if seat not in shares]
    legs = []
    for seat, user in people:
        sources = Counter(source_of(allowances, loser, met_too_often.get(user, ())) for loser in losers)
        over = over_limits(allowances, user, day, shares[seat] - reservation.stake, sources)
        ledger.note_withheld(user, reservation.room, over)
        won = result.outcome(seat) == "won"
        what = "winnings" if won else "stake returned with a share of what leavers lost"
        note = f"{reservation.title}: {what}{less_note(over)}"
        legs.append(Leg(player(user), shares[seat] - sum(over.values()), "winnings", note))
    reservation.empty(ledger, "winnings", legs)


def _why_returned(result: Result) -> str:
    if result.reason == "abandoned":
        return "the match was abandoned"
    return "nobody won" if result.played else "the match was hardly played"
