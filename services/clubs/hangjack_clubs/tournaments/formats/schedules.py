"""Who meets whom in the formats that are played round by round. A knockout has its bracket instead."""

from collections.abc import Collection, Mapping, Sequence
from itertools import combinations, groupby

from hangjack_clubs.tournaments.state.events import TeamPair

LEAST_DUPLICATE_ROUNDS = 3
# Each of these costs outweighs any sum of those below it, in a field of 128 over 20 rounds.
REPEAT_COST = 10**14
POINTS_GAP_COST = 10**7


def full_round_count(teams: int) -> int:
    """Return the rounds in which everyone meets everyone. An odd field needs one more, for the byes."""
    return teams - 1 + teams % 2


def swiss_round_count(teams: int, asked: int | None) -> int:
    """By default there are just enough rounds to leave at most one team unbeaten."""
    return min(asked or (teams - 1).bit_length(), full_round_count(teams))


def duplicate_round_count(teams: int, asked: int | None) -> int:
    return asked or max(LEAST_DUPLICATE_ROUNDS, (teams - 1).bit_length())


def circle_round(teams: int, number: int) -> list[TeamPair]:
    """Return a round robin's pairs for one round, counted from 0. After the last round it begins again.

    One place stays fixed and the others turn round it. In an odd field the fixed place is the bye.
    """
    turning = full_round_count(teams)
    lap, turn = divmod(number, turning)
    fixed = teams - 1 if teams % 2 == 0 else None
    pairs: list[TeamPair] = []
    for step in range(1, turning // 2 + 1):
        one, other = (turn + step) % turning, (turn - step) % turning
        pairs.append((one, other) if (step + lap) % 2 else (other, one))  # Each team has both sides in turn.
    return [*pairs, (fixed, turn) if fixed is not None and (turn + lap) % 2 else (turn, fixed)]


def swiss_round(
    ranked: Sequence[int], points: Mapping[int, int], earlier: Collection[TeamPair]
) -> list[TeamPair]:
    """Return the best pairs for these teams, which come best first.

    Nobody repeats an opponent or a bye if that can be avoided. Next, opponents are as level on points as
    can be, and a bye goes to the lowest. Last, the top half of a level group meets its bottom half.
    """
    import rustworkx  # It brings numpy, which a server with no Swiss need not load.

    met = {frozenset(pair) for pair in earlier}
    group_size = {score: len(list(group)) for score, group in groupby(ranked, points.__getitem__)}
    lowest = min(points[team] for team in ranked)
    edges = []
    for (high, one), (low, other) in combinations(enumerate(ranked), 2):
        gap = points[one] - points[other]
        apart = low - high - (1 if gap else group_size[points[one]] // 2)
        edges.append((high, low, _cost({one, other} in met, gap, apart)))
    if len(ranked) % 2:
        for place, team in enumerate(ranked):
            # The gap is widened, so that a bye never goes up the table to spare two others a gap of theirs.
            gap = 2 * (points[team] - lowest)
            edges.append((place, len(ranked), _cost({team, None} in met, gap, len(ranked) - place)))
    graph: rustworkx.PyGraph[None, int] = rustworkx.PyGraph()
    graph.extend_from_weighted_edge_list(edges)
    matched = rustworkx.max_weight_matching(graph, True, lambda cost: 2 * REPEAT_COST - cost)
    places = sorted(sorted(pair) for pair in matched)
    return [(ranked[high], ranked[low] if low < len(ranked) else None) for high, low in places]


def _cost(is_repeat: bool, points_gap: int, places_off: int) -> int:
    return is_repeat * REPEAT_COST + points_gap**2 * POINTS_GAP_COST + places_off**2
