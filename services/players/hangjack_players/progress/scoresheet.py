"""Counting matches, in memory, for the players who were in them."""

from collections import defaultdict
from dataclasses import dataclass, field
from datetime import date, datetime
from typing import NamedTuple

from hangjack_events.earning import DAYS_AS_NEWCOMER
from hangjack_events.published.match import MatchEnded
from hangjack_events.requests.progress import Earning, Reduced, Worth
from hangjack_events.table import Outcome
from hangjack_players.progress.career import COUNTING, Career, Gain, Opposition
from hangjack_players.progress.parts import Part, parts_of
from hangjack_players.progress.ratings import PROVISIONAL_MATCHES, Skill, is_rated, limited, skills_after

#: A match with one of these worths gives a day of history, unless the player left it.
FINISHED: tuple[Worth, ...] = ("full", "computer", "same_opponent", "private")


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
    reduced: Reduced | None


class Rated(NamedTuple):
    change: int
    reduced: Reduced | None = None


class Scoresheet:
    """Fill `careers`, `records` and `days_played` with what is stored before adding matches."""

    def __init__(self) -> None:
        self.careers: dict[str, Career] = defaultdict(Career)
        #: By user and game.
        self.records: dict[tuple[str, str], Record] = defaultdict(Record)
        #: By user, enough of the days on which they finished a match to tell a newcomer.
        self.days_played: dict[str, set[date]] = defaultdict(set)
        self.lines: list[tuple[Line, tuple[Earning, ...]]] = []

    def add(self, finished: Finished) -> None:
        at, match, parts = finished.at, finished.match, finished.parts
        oppositions = {part.seat: self._meet(part, at) for part in parts if part.worth in COUNTING}
        rated = self._rate(match, parts, oppositions) if is_rated(match) else {}
        for part in parts:
            gain, rating, settled_rating = Gain(part.worth), None, 0
            if gain.worth not in ("same_screen", "unfinished"):
                record = self.records[part.user, match.game]
                record.won += part.outcome == "won"
                record.drawn += part.outcome == "drawn"
                record.lost += part.outcome in ("lost", "left")
                if part.seat in rated:
                    rating = round(record.mu)
                    settled_rating = rating if record.rated >= PROVISIONAL_MATCHES else 0
            if gain.worth in COUNTING:
                gain = self.careers[part.user].add(part, at, settled_rating, oppositions[part.seat])
            if not match.result.played and part.worth in (*COUNTING, "private"):
                gain = Gain("unfinished", reduced="unplayed")
            change, reduced = rated.get(part.seat, (None, None))
            line = Line(
                user_id=part.user,
                place=finished.place,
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
                rating_change=change,
                reduced=gain.reduced or reduced,
            )
            self.lines.append((line, gain.earned))
            if line.worth in FINISHED and line.outcome != "left":
                self.days_played[part.user].add(at.date())

    def _meet(self, part: Part, at: datetime) -> Opposition:
        # One opponent can throw the match for a whole side.
        has_newcomer = any(len(self.days_played[rival]) < DAYS_AS_NEWCOMER for rival in part.rivals)
        met_too_often = self.careers[part.user].meet(part, at)
        return Opposition(met_too_often, has_newcomer and not part.is_from_first_release)

    def _rate(
        self, match: MatchEnded, parts: list[Part], oppositions: dict[int, Opposition]
    ) -> dict[int, Rated]:
        known = [self.records.get((part.user, match.game)) or Record() for part in parts]
        before, rated = [Skill(record.mu, record.sigma) for record in known], {}
        for seat, earned in skills_after(match, before).items():
            part, opposition = parts[seat], oppositions[seat]
            if opposition.met_too_often and part.outcome != "left" and not part.is_from_first_release:
                continue
            today, skill = self.careers[part.user].today, earned
            if opposition.has_newcomer:
                skill = limited(before[seat], earned, today.rating_left(match.game))
            change = round(skill.mu) - round(before[seat].mu)
            if opposition.has_newcomer:
                today.newcomer_rating[match.game] = today.newcomer_rating.get(match.game, 0) + change
            rated[seat] = Rated(change, None if skill == earned else "newcomers")
            # A win that the limit took whole must not make a rating less provisional.
            if change or skill == earned:
                record = self.records[part.user, match.game]
                record.mu, record.sigma = skill
                record.rated += 1
        return rated
