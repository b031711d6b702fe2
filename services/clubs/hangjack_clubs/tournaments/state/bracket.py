"""Pairings, and a knockout's bracket.

In a bracket, pairing 1 is the final, and the winners of 2n and 2n + 1 meet in pairing n.
"""

from dataclasses import dataclass, field
from datetime import datetime

from hangjack_clubs.tournaments.state.events import TableReserved
from hangjack_events.requests.tournaments import PairingOutcome
from hangjack_events.table import Occupant

FINAL = 1


@dataclass
class Pairing:
    number: int
    #: Teams are numbered by seed from 0, so the lower number is the better seed.
    teams: list[int | None]
    round: int
    is_bye: bool = False
    #: This is set from the call until its table is reserved.
    called_until: datetime | None = None
    present: set[str] = field(default_factory=set)
    #: Everyone who has come to any of its games is here, with their team.
    attended: dict[str, int] = field(default_factory=dict)
    #: This is set while the lobby is asked to open the table.
    reserved: TableReserved | None = None
    #: Its teams stood so at its latest game, or at its end if it had none.
    lineups: list[tuple[Occupant, ...]] | None = None
    rooms: list[str] = field(default_factory=list)
    commitment: str | None = None
    live: bool = False
    winner: int | None = None
    outcome: PairingOutcome | None = None
    #: These two are in the order of `teams`.
    wins: list[int] = field(default_factory=lambda: [0, 0])
    points: list[int] = field(default_factory=lambda: [0, 0])
    games: int = 0
    #: The present game has been played this many times to no result.
    replays: int = 0
    #: This team won the last game because the other did not come.
    walkover_for: int | None = None
    #: This room was reserved last, though a forfeit may have come before it opened.
    last_reserved: str | None = None

    def clear_table(self) -> None:
        self.called_until, self.reserved, self.live = None, None, False

    @property
    def has_table(self) -> bool:
        return self.live or self.reserved is not None

    @property
    def rooms_asked_for(self) -> list[str]:
        return list(dict.fromkeys(filter(None, [*self.rooms, self.last_reserved])))

    @property
    def leader(self) -> int | None:
        return None if self.wins[0] == self.wins[1] else self.teams[self.wins[1] > self.wins[0]]

    @property
    def is_drawn(self) -> bool:
        return self.winner is None and self.outcome not in (None, "forfeit")

    def margin_of(self, side: int) -> int:
        return self.points[side] - self.points[1 - side]

    @property
    def known_teams(self) -> list[int]:
        return [team for team in self.teams if team is not None]

    @property
    def rounds_left(self) -> int:
        return self.number.bit_length() - 1

    def team_on(self, side: int, earlier_rooms: int) -> int:
        """The teams change seats for each game, in case a seat has an edge."""
        return self.known_teams[(side + earlier_rooms) % 2]


def new_bracket(teams: int) -> dict[int, Pairing]:
    """Return the pairings, first round first. The best seeds meet as late as they can, and get the byes."""
    order = [0]
    while len(order) < teams:
        order = [team for seed in order for team in (seed, 2 * len(order) - 1 - seed)]
    slots = [team if team < teams else None for team in order]
    first = len(slots) // 2
    pairs = [slots[2 * at : 2 * at + 2] for at in range(first)]
    pairings = {at: Pairing(at, pair, 1, is_bye=None in pair) for at, pair in enumerate(pairs, first)}
    for number in range(first - 1, 0, -1):
        pairings[number] = Pairing(number, [None, None], first.bit_length() - number.bit_length() + 1)
    return pairings


def prize_table(pool: int, percents: tuple[int, ...], teams: int, team_size: int) -> list[int]:
    """Return each person's prize by the round that they reach.

    The champions get the share of unplayed rounds.
    """
    prizes, spare, placed = [], pool * sum(percents) // 100, 1
    for percent in percents[1:]:
        losers = min(placed, teams - placed)
        if losers == 0:
            break
        prizes.append(pool * percent // 100 // (losers * team_size))
        spare -= prizes[-1] * losers * team_size
        placed += losers
    return [spare // team_size, *prizes]
