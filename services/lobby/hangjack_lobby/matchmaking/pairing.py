"""These pure functions choose who plays whom, among those who queue for one game in one lounge."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from itertools import islice

from hangjack_games.game import AnyGame

FIRST_RATING_GAP = 100
RATING_GAP_GROWTH_PER_S = 50
#: On a quiet server no closer opponent is likely to come.
QUIET_WAIT_S = 0.5
MAX_NEIGHBOURS_TRIED = 24

#: Each seat has a user, or None for a computer player.
Seats = tuple[str | None, ...]


@dataclass(frozen=True, slots=True)
class Party:
    """A party is one person, or two partners."""

    users: tuple[str, ...]
    skill: float
    waited_s: float
    avoids: frozenset[str] = frozenset()
    accepts_computers: bool = False
    has_just_accepted: bool = False
    has_newcomer: bool = False
    avoids_newcomers: bool = False

    def suits(self, other: "Party") -> bool:
        if (self.avoids_newcomers and other.has_newcomer) or (other.avoids_newcomers and self.has_newcomer):
            return False
        return self.avoids.isdisjoint(other.users) and other.avoids.isdisjoint(self.users)


def pair(game: AnyGame, parties: Sequence[Party], *, is_quiet: bool = False) -> list[Seats]:
    """Whoever has waited longest chooses first, from the nearest ratings.

    `is_quiet` means that no match is on.
    """
    sizes = sorted(game.seat_counts, reverse=True)
    has_no_choice = is_quiet and _player_count(parties) <= sizes[0]
    unpaired = _PartiesBySkill(parties)
    tables = []
    for first in sorted(parties, key=lambda party: -party.waited_s):
        if first not in unpaired:
            continue
        gap = FIRST_RATING_GAP + RATING_GAP_GROWTH_PER_S * first.waited_s
        if has_no_choice and first.waited_s >= QUIET_WAIT_S:
            gap = float("inf")
        near = list(islice(unpaired.nearest(first, gap), MAX_NEIGHBOURS_TRIED))
        group = _first_group(first, near, sizes)
        if group is None and first.accepts_computers:
            group = _group_with_computers(first, near, sizes[0])
        if group:
            for party in group:
                unpaired.remove(party)
            tables.append(
                _seat(game.sides, min(size for size in sizes if size >= _player_count(group)), group)
            )
    return tables


def _player_count(parties: Sequence[Party]) -> int:
    return sum(len(party.users) for party in parties)


def _first_group(first: Party, near: Sequence[Party], sizes: Sequence[int]) -> list[Party] | None:
    for size in sizes:
        if group := _fill([first], near, size - len(first.users)):
            return group
    return None


def _group_with_computers(first: Party, near: Sequence[Party], most: int) -> list[Party] | None:
    """Return None for a few seconds if someone else who would fit may be about to accept computers too."""
    willing = [party for party in near if party.accepts_computers]
    group = _first_group(first, willing, range(most, 0, -1)) or [first]
    may_grow = any(
        _player_count([*group, party]) <= most and all(party.suits(other) for other in group)
        for party in near
        if not party.accepts_computers
    )
    return None if may_grow and all(party.has_just_accepted for party in group) else group


def _fill(group: list[Party], near: Sequence[Party], free: int) -> list[Party] | None:
    """This backtracks, because otherwise a lone player between two pairs would keep all three parties
    waiting."""
    if free == 0:
        return group
    for index, party in enumerate(near):
        fits = len(party.users) <= free and all(party.suits(other) for other in group)
        if fits and (full := _fill([*group, party], near[index + 1 :], free - len(party.users))):
            return full
    return None


def _seat(sides_of: Callable[[int], tuple[int, ...]], size: int, group: list[Party]) -> Seats:
    """Balance the sides: seat pairs first, then the strongest, each on the weakest side with space."""
    free: dict[int, list[int]] = {}
    for seat, side in enumerate(sides_of(size)):
        free.setdefault(side, []).append(seat)
    strength = dict.fromkeys(free, 0.0)
    seats: list[str | None] = [None] * size
    for party in sorted(group, key=lambda party: (-len(party.users), -party.skill)):
        side = min((side for side in free if len(free[side]) >= len(party.users)), key=strength.__getitem__)
        for user in party.users:
            seats[free[side].pop(0)] = user
            strength[side] += party.skill
    return tuple(seats)


class _PartiesBySkill:
    """The parties are linked in order of skill, so that taking one out costs constant time."""

    def __init__(self, parties: Sequence[Party]) -> None:
        self._parties = sorted(parties, key=lambda party: party.skill)
        self._places = {party.users: place for place, party in enumerate(self._parties)}
        self._below = {place: place - 1 for place in range(len(parties))}
        self._above = {place: place + 1 for place in range(len(parties))}

    def __contains__(self, party: Party) -> bool:
        return party.users in self._places

    def remove(self, party: Party) -> None:
        place = self._places.pop(party.users)
        below, above = self._below[place], self._above[place]
        self._above[below], self._below[above] = above, below

    def nearest(self, party: Party, gap: float) -> Iterator[Party]:
        """Yield the other parties within the gap, nearest first."""
        place, parties = self._places[party.users], self._parties
        below, above = self._below[place], self._above[place]
        while below >= 0 or above < len(parties):
            if above == len(parties) or (
                below >= 0 and party.skill - parties[below].skill <= parties[above].skill - party.skill
            ):
                other, below = parties[below], self._below[below]
            else:
                other, above = parties[above], self._above[above]
            if abs(other.skill - party.skill) > gap:
                return
            yield other
