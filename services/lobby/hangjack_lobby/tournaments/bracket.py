"""In a bracket, pairing 1 is the final, and the winners of 2n and 2n + 1 meet in pairing n."""

from dataclasses import dataclass, field
from datetime import datetime

from hangjack_events.requests.tournaments import PairingOutcome

FINAL = 1


@dataclass
class Pairing:
    number: int
    #: Teams are numbered by seed from 0, so the lower number is the better seed.
    teams: list[int | None]
    #: This is set from the call until the table opens.
    called_until: datetime | None = None
    present: set[str] = field(default_factory=set)
    rooms: list[str] = field(default_factory=list)
    commitment: str | None = None
    live: bool = False
    winner: int | None = None
    outcome: PairingOutcome | None = None

    @property
    def known_teams(self) -> list[int]:
        return [team for team in self.teams if team is not None]

    @property
    def rounds_left(self) -> int:
        return self.number.bit_length() - 1

    def team_on(self, side: int, replay: int) -> int:
        """The teams change seats for each replay, in case a seat has an edge."""
        return self.known_teams[(side + replay) % 2]


def new_bracket(teams: int) -> dict[int, Pairing]:
    """Return the pairings, first round first. The best seeds meet as late as they can, and get the byes."""
    order = [0]
    while len(order) < teams:
        order = [team for seed in order for team in (seed, 2 * len(order) - 1 - seed)]
    slots = [team if team < teams else None for team in order]
    first = len(slots) // 2
    pairings = {first + at: Pairing(first + at, slots[2 * at : 2 * at + 2]) for at in range(first)}
    return pairings | {number: Pairing(number, [None, None]) for number in range(first - 1, 0, -1)}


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
