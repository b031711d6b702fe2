"""Paying for a batch of finished matches. However many there are, it takes the same few statements."""

from collections.abc import Sequence
from datetime import UTC, date

from hangjack_events.published.match import MatchEnded, RoomVoided
from hangjack_games.registry import GAMES
from hangjack_runtime.consumer import Published
from hangjack_runtime.store import Transaction
from hangjack_wallet.allowances import Allowances, open_allowances
from hangjack_wallet.economy import Rewards
from hangjack_wallet.ledger import Ledger, open_ledger
from hangjack_wallet.stakes.holds import claim_holds, people_of, room_hold
from hangjack_wallet.stakes.pots import settle

CALLED_OFF = "the match was called off"


async def pay_results(
    rewards: Rewards, tx: Transaction, batch: Sequence[Published[MatchEnded | RoomVoided]]
) -> None:
    holds = {h.room: h for h in await claim_holds(tx.db, [room_hold(p.event.room) for p in batch])}
    earning = await _claim_rewards(tx, [p.event for p in batch if isinstance(p.event, MatchEnded)])
    if not holds and not earning:
        return
    users = people_of(holds.values()).union(*(finishers.values() for finishers in earning.values()))
    days = {published.at.astimezone(UTC).date() for published in batch}
    async with (
        open_ledger(tx, rewards, users) as ledger,
        open_allowances(tx.db, rewards, users, days) as allowances,
    ):
        for published in batch:
            event, day = published.event, published.at.astimezone(UTC).date()
            hold = holds.pop(event.room, None)
            if isinstance(event, RoomVoided):
                if hold:
                    hold.refund(ledger, CALLED_OFF)
                continue
            if hold:
                settle(ledger, allowances, hold, event.result, day)
            for seat, user in earning.pop(event.room, {}).items():
                _reward(rewards, ledger, allowances, event, seat, user, day)
                if not hold and event.kind != "tournament" and ledger.balances[user] < rewards.comeback_below:
                    key, note = f"comeback:{event.room}:{user}", "Comeback coins for playing on"
                    ledger.grant(key, user, rewards.comeback, "comeback", note, event.room)


def _finishers(match: MatchEnded) -> dict[int, str]:
    """By seat, the people who saw a real match through."""
    options, result = match.table_options, match.result
    if options.same_screen or options.pace == "instant" or result.reason == "abandoned":
        return {}
    quit_ = (*result.left, *result.resigned)
    return {seat: who.user for seat, who in enumerate(match.seats) if who.user and seat not in quit_}


async def _claim_rewards(tx: Transaction, matches: Sequence[MatchEnded]) -> dict[str, dict[int, str]]:
    """The finishers of each room that has not been rewarded before."""
    earning = {match.room: finishers for match in matches if (finishers := _finishers(match))}
    if not earning:
        return {}
    fresh = await tx.db.fetch(
        "INSERT INTO rewarded_rooms SELECT unnest($1::text[]) ON CONFLICT DO NOTHING RETURNING room",
        list(earning),
    )
    return {room: earning[room] for (room,) in fresh}


def _reward(
    rewards: Rewards,
    ledger: Ledger,
    allowances: Allowances,
    match: MatchEnded,
    seat: int,
    user: str,
    day: date,
) -> None:
    room = match.room
    if match.result.reason == "won" and seat in match.result.winners:
        beat_people = any(
            who.user and side != match.sides[seat] for who, side in zip(match.seats, match.sides, strict=True)
        )
        note = f"Victory at {GAMES[match.game].title if match.game in GAMES else match.game}"
        if beat_people and match.kind != "private":
            amount = rewards.victory
        else:
            amount = allowances.take(user, day, "small_victories", rewards.small_victory)
            note += " in a private room" if beat_people else " over the computer"
        ledger.grant(f"victory:{room}:{user}", user, amount, "victory", note, room)
    if not allowances.used[user, day, "daily_bonus"]:
        bonus = allowances.take(user, day, "daily_bonus", rewards.daily_bonus)
        ledger.grant(f"daily:{day}:{user}", user, bonus, "daily_bonus", "Daily bonus", room)
