"""Counting matches, in memory, for the players who were in them."""

from collections import defaultdict
from dataclasses import dataclass, field
from datetime import datetime
from typing import NamedTuple

from hangjack_events.published.match import MatchEnded
from hangjack_events.requests.progress import Earning, Worth
from hangjack_events.table import Outcome
from hangjack_players.progress.career import COUNTING, Career, Gain
from hangjack_players.progress.parts import Part, parts_of
from hangjack_players.progress.ratings import PROVISIONAL_MATCHES, Skill, is_rated, skills_after


@dataclass
class Finished:
    place: int
    #: In UTC.
    at: datetime
    match: MatchEnded
    parts: list[Part] = field(init=False)

    def __post_init__(self) -> None:
        self.parts = parts_of(self.match)


@dataclass
class Record:
    won: int = 0
    drawn: int = 0
    lost: int = 0
    rated: int = 0
    mu: float = Skill().mu
    sigma: float = Skill().sigma


class Line(NamedTuple):
    """A row of progress_matches."""

    user_id: str
    place: int
    room: str
    game: str
    kind: str
    ended_at: datetime
    outcome: Outcome
    partners: list[str | None]
    opponents: list[str | None]
    worth: Worth
    xp: int
    rating: int | None
    rating_change: int | None


class Scoresheet:
    """Fill `careers` and `records` with what is stored before adding matches."""

    def __init__(self) -> None:
        self.careers: dict[str, Career] = defaultdict(Career)
        #: By user and game.
        self.records: dict[tuple[str, str], Record] = defaultdict(Record)
        self.lines: list[tuple[Line, tuple[Earning, ...]]] = []

    def add(self, finished: Finished) -> None:
        place, at, match, parts = finished.place, finished.at, finished.match, finished.parts
        changes = self._rate(match, parts) if is_rated(match) else {}
        for part in parts:
            gain, rating, settled_rating = Gain(part.worth), None, 0
            if gain.worth not in ("same_screen", "unfinished"):
                record = self.records[part.user, match.game]
                record.won += part.outcome == "won"
                record.drawn += part.outcome == "drawn"
                record.lost += part.outcome in ("lost", "left")
                if part.seat in changes:
                    rating = round(record.mu)
                    settled_rating = rating if record.rated >= PROVISIONAL_MATCHES else 0
            if gain.worth in COUNTING:
                gain = self.careers[part.user].add(part, at, settled_rating)
            line = Line(
                user_id=part.user,
                place=place,
                room=match.room,
                game=match.game,
                kind=match.kind,
                ended_at=at,
                outcome=part.outcome,
                partners=[seat.user for seat in part.partners],
                opponents=[seat.user for seat in part.opponents],
                worth=gain.worth,
                xp=gain.xp,
                rating=rating,
                rating_change=changes.get(part.seat),
            )
            self.lines.append((line, gain.earned))

    def _rate(self, match: MatchEnded, parts: list[Part]) -> dict[int, int]:
        """Returns the change of each rated seat."""
        keys = [(part.user, match.game) for part in parts]
        known = [self.records.get(key) or Record() for key in keys]
        changes = {}
        for seat, skill in skills_after(match, [Skill(record.mu, record.sigma) for record in known]).items():
            record = self.records[keys[seat]]
            changes[seat] = round(skill.mu) - round(record.mu)
            record.mu, record.sigma = skill
            record.rated += 1
        return changes
