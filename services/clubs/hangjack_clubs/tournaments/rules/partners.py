"""Drawing partners for those who entered alone."""

from collections.abc import Collection, Mapping, Sequence
from itertools import permutations
from random import Random

Blocks = Mapping[str, Collection[str]]


def draw_teams(
    singles: Sequence[str], team_size: int, most_teams: int, blocks: Blocks, rng: Random
) -> list[list[str]]:
    """Draw teams by lot.

    Two with a block between them are parted by a swap, or else by using a free place.
    """
    drawn = rng.sample(singles, len(singles))
    teams = [drawn[at : at + team_size] for at in range(0, len(drawn), team_size)]
    for team in teams:
        if _has_block(team, blocks) and not _swap_out(team, teams, blocks) and len(teams) < most_teams:
            teams.append([team.pop()])
    return teams


def _has_block(team: Sequence[str], blocks: Blocks) -> bool:
    return any(other in blocks.get(user, ()) for user, other in permutations(team, 2))


def _swap_out(team: list[str], teams: list[list[str]], blocks: Blocks) -> bool:
    for other in (other for other in teams if other is not team):
        for own in range(len(team)):
            for theirs in range(len(other)):
                team[own], other[theirs] = other[theirs], team[own]
                if not _has_block(team, blocks) and not _has_block(other, blocks):
                    return True
                team[own], other[theirs] = other[theirs], team[own]
    return False
