"""These pure functions decide how much of a gain a player may keep, by whom it comes from."""

from collections.abc import Collection, Mapping, Sequence
from datetime import date

from hangjack_events.requests.wallet import Limit
from hangjack_wallet.coins.allowances import MET, Allowances

#: A source is the limit that a loser's coins fall under when another player wins them. Most have none.
Source = Limit | None

LIMIT_WORDS: dict[Limit, str] = {
    "computer_stakes": "the daily limit on winnings from the computer",
    "newcomers": "the daily limit on winnings from new players",
    "same_opponent": "the daily limit on matches with one opponent",
    "small_victories": "the daily limit on victories over the computer and in private rooms",
}


def count_meeting(
    allowances: Allowances, users: Sequence[str | None], sides: Sequence[int], day: date
) -> dict[str, set[str]]:
    """Count one match, and return for each person the opponents whom they had already met too often."""
    people = [(user, side) for user, side in zip(users, sides, strict=True) if user]
    return {
        user: {
            other for other, its in people if its != side and not allowances.take(user, day, MET + other, 1)
        }
        for user, side in people
    }


def source_of(allowances: Allowances, loser: str | None, met_too_often: Collection[str]) -> Source:
    if loser is None:
        return "computer_stakes"
    if loser in met_too_often:
        return "same_opponent"
    return "newcomers" if allowances.is_newcomer(loser) else None


def over_limits(
    allowances: Allowances, user: str, day: date, gain: int, sources: Mapping[Source, int]
) -> dict[Limit, int]:
    """Take a gain from the allowances, in proportion to its sources. Return the excess over each limit."""
    over: dict[Limit, int] = {}
    if gain <= 0:
        return over
    total, weight, shared = sum(sources.values()), 0, 0
    for limit in LIMIT_WORDS:
        if sources.get(limit):
            weight += sources[limit]
            # Rounding up the running total keeps small gains from slipping past a limit.
            part = -(-gain * weight // total) - shared
            shared += part
            kept = 0 if limit == "same_opponent" else allowances.take(user, day, limit, part)
            if kept < part:
                over[limit] = part - kept
    return over


def less_note(over: Mapping[Limit, int]) -> str:
    return "".join(f", less {amount:,} over {LIMIT_WORDS[limit]}" for limit, amount in over.items())
