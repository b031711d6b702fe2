"""The rules of earning that coins and progress have in common."""

from hangjack_events.table import Result

#: An account is a newcomer until it has finished a match on this many days. No script can hurry days.
DAYS_AS_NEWCOMER = 7
#: Further public matches between two people on one day give neither of them anything.
MATCHES_A_DAY_WITH_ONE_OPPONENT = 5


def gave_up(result: Result, seat: int) -> bool:
    """Whether the seat lost by leaving or resigning."""
    outcome = result.outcome(seat)
    return outcome == "left" or (outcome == "lost" and seat in result.resigned)
