"""A slate is the running score of two sides over a room and its rematches."""

from collections.abc import Sequence

from hangjack_events.model import Model
from hangjack_events.requests.rooms import Slate
from hangjack_events.table import Result
from hangjack_games.game import AnyGame

#: A team lists a side's seats. None stands for a computer player or a free seat.
Team = tuple[str | None, ...]


class MatchScore(Model):
    winner: int | None
    counts: dict[str, tuple[int, int]]


def teams_of(game: AnyGame, owners: Sequence[str | None]) -> tuple[Team, ...]:
    sides = game.sides(len(owners))
    return tuple(
        tuple(owner for owner, its in zip(owners, sides, strict=True) if its == side)
        for side in sorted(set(sides))
    )


def score_of(game: AnyGame, seat_count: int, result: Result) -> MatchScore | None:
    sides = game.sides(seat_count)
    if result.reason == "abandoned" or set(sides) != {0, 1}:
        return None

    def total(name: str, side: int) -> int:
        return sum(counts.get(name, 0) for seat, counts in enumerate(result.counters) if sides[seat] == side)

    return MatchScore(
        winner=sides[result.winners[0]] if result.winners else None,
        counts={name: (total(name, 0), total(name, 1)) for name in game.scoring.side_counts},
    )


def continued(slate: Slate, before: Sequence[Team], now: Sequence[Team], first_to: int) -> Slate:
    """Return the slate with which these teams begin. It follows them if they have changed ends."""
    if not first_to or max(slate.wins) < first_to:
        if _are_same_teams(before, now):
            return Slate(matches=slate.matches, wins=slate.wins, counts=slate.counts)
        if _are_same_teams(before[::-1], now):
            counts = {name: (second, first) for name, (first, second) in slate.counts.items()}
            return Slate(matches=slate.matches, wins=(slate.wins[1], slate.wins[0]), counts=counts)
    return Slate(restarted=True)


def _are_same_teams(before: Sequence[Team], now: Sequence[Team]) -> bool:
    """A team may take a substitute, as long as one of its people stays and no opponent crosses over."""
    everyone = {user for team in before for user in team}
    for old, new in zip(before, now, strict=True):
        had, has = set(filter(None, old)), set(filter(None, new))
        if had != has and (not had & has or (has - had) & everyone):
            return False
    return True


def with_match(slate: Slate, score: MatchScore, first_to: int) -> Slate:
    wins = _added(slate.wins, (int(score.winner == 0), int(score.winner == 1)))
    return Slate(
        matches=slate.matches + 1,
        wins=wins,
        counts={name: _added(slate.counts.get(name, (0, 0)), more) for name, more in score.counts.items()},
        winner=score.winner if first_to and max(wins) >= first_to else None,
    )


def _added(pair: tuple[int, int], more: tuple[int, int]) -> tuple[int, int]:
    return pair[0] + more[0], pair[1] + more[1]
