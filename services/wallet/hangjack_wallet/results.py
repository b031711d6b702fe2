"""Paying for a batch of finished matches. However many there are, it takes the same few statements."""

from collections.abc import Sequence
from datetime import UTC

from hangjack_events.published.match import MatchEnded, RoomVoided
from hangjack_runtime.consumer import Published
from hangjack_runtime.store import Transaction
from hangjack_wallet.allowances import open_allowances
from hangjack_wallet.economy import Rewards
from hangjack_wallet.ledger import open_ledger
from hangjack_wallet.settlement import Settlement, counts
from hangjack_wallet.stakes.holds import claim_holds, days_of, people_of, room_hold

CALLED_OFF = "the match was called off"


async def pay_results(
    rewards: Rewards, tx: Transaction, batch: Sequence[Published[MatchEnded | RoomVoided]]
) -> None:
    holds = {h.room: h for h in await claim_holds(tx.db, [room_hold(p.event.room) for p in batch])}
    fresh = await _claim_rewards(tx, [p.event for p in batch if isinstance(p.event, MatchEnded)])
    if not holds and not fresh:
        return
    users = people_of(holds.values()).union(*fresh.values())
    days = {published.at.astimezone(UTC).date() for published in batch} | days_of(holds.values())
    async with (
        open_ledger(tx, rewards, users) as ledger,
        open_allowances(tx.db, rewards, users, days) as allowances,
    ):
        settlement = Settlement(rewards, ledger, allowances)
        for published in batch:
            event = published.event
            hold = holds.pop(event.room, None)
            is_fresh = fresh.pop(event.room, None) is not None
            if isinstance(event, MatchEnded) and (is_fresh or (hold and not counts(event))):
                settlement.settle(event, hold, published.at.astimezone(UTC).date())
            elif hold:
                hold.release(allowances)
                hold.refund(ledger, CALLED_OFF)


async def _claim_rewards(tx: Transaction, matches: Sequence[MatchEnded]) -> dict[str, list[str]]:
    """The people of each match that counts and has not been rewarded before."""
    people = {
        match.room: users
        for match in matches
        if counts(match) and (users := [seat.user for seat in match.seats if seat.user])
    }
    if not people:
        return {}
    fresh = await tx.db.fetch(
        "INSERT INTO rewarded_rooms SELECT unnest($1::text[]) ON CONFLICT DO NOTHING RETURNING room",
        list(people),
    )
    return {room: people[room] for (room,) in fresh}
