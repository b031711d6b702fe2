"""Making and running a club's events. An event is a tournament, which players enter as they do a cup."""

from datetime import datetime
from typing import Annotated, Any, ClassVar, Literal

from pydantic import AwareDatetime, Field

from hangjack_events.fields import GameId, NewName, UserId
from hangjack_events.model import Model
from hangjack_events.raw import RawEndpoint
from hangjack_events.request import ROOM_BYTES, Answer
from hangjack_events.requests.clubs import ClubCard, ClubId
from hangjack_events.requests.tournaments import (
    BracketPairing,
    EventRules,
    Fixture,
    SidePrize,
    TeamStanding,
    TournamentChange,
    TournamentFormat,
    TournamentId,
    TournamentRequest,
    TournamentStatus,
)
from hangjack_events.table import Occupant

MAX_TEAMS = 128

PairingNumber = Annotated[int, Field(ge=1, le=MAX_TEAMS**2, description="A pairing's `number`.")]
TeamNumber = Annotated[int, Field(ge=0, lt=MAX_TEAMS, description="An index of `teams`.")]


class EventCreated(Answer):
    tournament: str


class CreateEvent(TournamentRequest[EventCreated]):
    """An organiser announces an event of their club. It is free, and pays no prize in coins.

    A club can have 20 that are open or running, and make 40 a day.
    """

    type: Literal["tournament.create"] = "tournament.create"
    club: ClubId
    name: NewName
    game: GameId
    format: TournamentFormat
    size: int = Field(
        ge=2, le=MAX_TEAMS, description="The most players, or pairs. In a `club_match` each club has half."
    )
    starts_at: AwareDatetime = Field(strict=False, description="At most a year away.")
    best_of: int = Field(default=1, ge=1, le=15, description="An odd number of games for each pairing.")
    options: dict[str, Any] = Field(
        default={},
        description="Its rooms' options. `team_chat` is off by default in a rated event between pairs.",
    )
    members_only: bool = Field(default=True, description="False lets anyone see and enter it.")
    rated: bool = True
    rounds: int | None = Field(
        default=None, ge=1, le=20, description="For `swiss` and `duplicate`. By default, to suit the field."
    )
    games: int | None = Field(
        default=None, ge=1, le=30, description="For `club_match`: each table plays this many, all added up."
    )
    first_to: int | None = Field(
        default=None, ge=1, le=200, description="For `club_match`: it ends when a club has won this many."
    )
    call_seconds: float = Field(default=180, ge=1, le=3600, description="The time to come to each game.")
    check_in_minutes: int = Field(
        default=0,
        ge=0,
        le=1440,
        description="Entrants must check in this long before the start, or lose their place. 0 for none.",
    )
    weekly: bool = Field(default=False, description="As it starts, announce it again for a week later.")
    time_zone: str = Field(
        default="UTC", max_length=64, description="A weekly event keeps its time of day in this IANA zone."
    )
    season: NewName | None = Field(default=None, description="By default the club's latest, or the year.")
    cost: ClassVar[int] = 5
    disk_bytes: ClassVar[int] = ROOM_BYTES
    needs_space: ClassVar[bool] = True


class AcceptChallenge(TournamentChange):
    """An organiser of another club accepts a `club_match`. Entries open then."""

    type: Literal["tournament.accept"] = "tournament.accept"
    club: ClubId
    key: TournamentId = Field(description="The event's `challenge`.")


class PostponeEvent(TournamentChange):
    """An organiser moves the start to a later time. Check-in begins afresh."""

    type: Literal["tournament.postpone"] = "tournament.postpone"
    starts_at: AwareDatetime = Field(strict=False)


class PauseEvent(TournamentChange):
    """While it is paused no game starts and nobody forfeits. Games under way go on.

    An event that stays paused for 7 days is cancelled.
    """

    type: Literal["tournament.pause"] = "tournament.pause"
    paused: bool = True


class PairEntrants(TournamentChange):
    """Before the start, an organiser makes partners of two entrants, and so parts them from any others."""

    type: Literal["tournament.pair"] = "tournament.pair"
    user: UserId
    partner: UserId


class RemoveEntrant(TournamentChange):
    """An organiser withdraws someone. Unless they are a member, they cannot enter again."""

    type: Literal["tournament.remove"] = "tournament.remove"
    user: UserId


class Substitute(TournamentChange):
    """An organiser puts a member of the club in a team, from its next game on."""

    type: Literal["tournament.substitute"] = "tournament.substitute"
    team: TeamNumber
    leaving: UserId | None = Field(description="Null for the team's computer.")
    joining: UserId


class AwardForfeit(TournamentChange):
    """An organiser ends a pairing against one team. A game under way goes on, and decides nothing."""

    type: Literal["tournament.forfeit"] = "tournament.forfeit"
    pairing: PairingNumber
    team: TeamNumber


class CorrectResult(TournamentChange):
    """An organiser corrects a pairing that is over. Ratings and match records stay as they were played.

    In a knockout the winner can change only until their next match begins.
    """

    type: Literal["tournament.correct"] = "tournament.correct"
    pairing: PairingNumber
    score: list[Annotated[int, Field(ge=0, le=1000)]] = Field(
        min_length=2,
        max_length=2,
        description="Games won, in the order of the pairing's `teams`. In `duplicate`, the game's points.",
    )


class CancelEvent(TournamentChange):
    """An organiser calls an event off. It then counts for nothing in the season."""

    type: Literal["tournament.cancel"] = "tournament.cancel"
    keep_repeating: bool = Field(default=False, description="Skip only this week of a weekly event.")


class OrganiserAction(Model):
    action: Literal[
        "created", "accepted", "postponed", "paused", "resumed", "paired", "removed", "substituted",
        "forfeit", "corrected", "cancelled",
    ]  # fmt: skip
    by: str
    at: datetime
    users: tuple[str, ...] = Field(default=(), description="In a substitution, who joined and who left.")
    teams: tuple[int, ...] = Field(default=(), description="In a forfeit, the team that lost comes first.")
    lineups: tuple[tuple[Occupant, ...], ...] = Field(
        default=(), description="Who was in each of `teams` for the match that was forfeited or corrected."
    )
    round: int | None = None
    score: tuple[int, ...] = ()
    score_before: tuple[int, ...] = ()
    starts_at: datetime | None = None


class EventHistory(Answer):
    actions: list[OrganiserAction] = Field(description="Oldest first. An event takes at most 500.")


class GetEventHistory(TournamentRequest[EventHistory]):
    """All that the organisers have done to an event, for anyone who may see it."""

    type: Literal["tournament.history"] = "tournament.history"
    tournament: TournamentId
    cost: ClassVar[int] = 2


class EventBoard(Model):
    name: str
    game: str
    format: TournamentFormat
    rules: EventRules | None = Field(description="Null for a cup.")
    clubs: list[ClubCard]
    status: TournamentStatus
    paused: bool
    starts_at: datetime | None
    entrant_count: int
    teams: list[list[Occupant]]
    round: int = Field(description="The latest that has begun, from 1. It is 0 before the start.")
    round_count: int
    tables: list[BracketPairing] = Field(description="Those of every round from the earliest still in play.")
    standings: list[TeamStanding]
    fixture: Fixture | None
    side_prizes: list[SidePrize]


class BoardFound(Answer):
    revision: int
    board: EventBoard | None = Field(description="Null if the sender has this `revision` already.")
    scores: list[tuple[int, int, int]] = Field(
        description="For each game in play: its pairing's `number`, and the two teams' points in that game. "
        "They are at most 3 s old. `duplicate` shows none."
    )


class GetBoard(TournamentRequest[BoardFound]):
    """The live board. Ask every few seconds."""

    type: Literal["tournament.board"] = "tournament.board"
    tournament: TournamentId
    key: TournamentId | None = Field(default=None, description="Its `board_key`, for a screen in the bar.")
    revision: int | None = None
    compressible: ClassVar[bool] = True


class SeasonRow(Model):
    user: str
    events: int
    titles: int
    played: int
    won: int
    drawn: int
    points: int = Field(description="2 for a pairing won, and 1 for one drawn.")
    games_won: int
    games_lost: int
    counts: dict[str, int] = Field(description="The side prizes' counts, by their titles.")


class SeasonTable(Answer):
    season: str | None = Field(description="Null if the club has had no event.")
    seasons: list[str] = Field(description="The latest 50, newest first.")
    rows: list[SeasonRow] = Field(
        description="The best 500: by points, then titles, then games won less games lost."
    )


class GetSeason(TournamentRequest[SeasonTable]):
    """A member reads the club's table over the finished events of one season."""

    type: Literal["club.season"] = "club.season"
    club: ClubId
    season: NewName | None = Field(default=None, description="By default the latest.")
    cost: ClassVar[int] = 3
    compressible: ClassVar[bool] = True


class GetCalendar(RawEndpoint):
    """An iCalendar file of the event in the query's `tournament`, for anyone who may see that event."""

    type: Literal["tournament.calendar"] = "tournament.calendar"
    service: ClassVar[str] = "clubs"
    method: ClassVar[Literal["GET", "POST"]] = "GET"
    path: ClassVar[str] = "/api/v1/calendar.ics"
    wanted_headers: ClassVar[tuple[str, ...]] = ("Host", "X-Forwarded-Proto")
    login: ClassVar[Literal["none", "optional", "required"]] = "optional"
    cost: ClassVar[int] = 2
