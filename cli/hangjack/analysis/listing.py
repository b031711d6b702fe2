"""The table that `hangjack matches` prints."""

from collections.abc import Mapping, Sequence

from hangjack_client.archive import MatchRow
from hangjack_events.table import Occupant, Result
from hangjack_games.narration import SeatNames
from hangjack_ops.output import print_table

HEADINGS = ("Room", "Game", "Ended (UTC)", "Events", "Players", "Result")


def print_matches(matches: Sequence[MatchRow], names: Mapping[str, str]) -> None:
    print_table(HEADINGS, (_cells(match, names) for match in matches), right=["Events"])


def _cells(match: MatchRow, names: Mapping[str, str]) -> tuple[str, ...]:
    seats = [
        Occupant.model_validate({"user": u, "bot": b}) for u, b in zip(match.players, match.bots, strict=True)
    ]
    seat_names = SeatNames(seats, match.sides, names)
    result = Result.model_validate({"reason": match.reason, "winners": match.winners})
    ended = f"{match.ended_at:%Y-%m-%d %H:%M}"
    return (
        match.room,
        match.game,
        ended,
        str(match.events),
        ", ".join(seat_names.names),
        seat_names.outcome(result),
    )
