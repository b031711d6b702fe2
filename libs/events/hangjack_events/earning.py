"""Coins and progress share these rules, so that the two agree on what a match earns."""

from hangjack_events.table import Result

#: An account is a newcomer until it has finished a match on this many days, which a script cannot speed up.
DAYS_AS_NEWCOMER = 7
#: Further public matches between two people on one day give neither of them anything.
MATCHES_A_DAY_WITH_ONE_OPPONENT = 5


def gave_up(result: Result, seat: int) -> bool:
    """Return whether the seat lost by leaving or resigning."""
    outcome = result.outcome(seat)
    return outcome == "left" or (outcome == "lost" and seat in result.resigned)
