"""Cups and clubs' events. A team is one player, or in a partnership game a pair."""

from datetime import datetime
from typing import Annotated, Any, ClassVar, Generic, Literal, Self

from pydantic import Field, model_validator

from hangjack_events.fields import RoomId, UserId
from hangjack_events.frames import Frame
from hangjack_events.model import Model
from hangjack_events.request import CHANGE_BYTES, A, Answer, Request
from hangjack_events.requests.clubs import ClubCard, ClubId
from hangjack_events.table import Occupant

TournamentId = Annotated[str, Field(pattern=r"^[A-Za-z0-9_-]{1,64}$")]
TournamentStatus = Literal["open", "running", "finished", "cancelled"]
TournamentFormat = Literal["knockout", "round_robin", "swiss", "club_match", "duplicate"]
PairingOutcome = Literal["played", "bye", "forfeit", "tie_break", "void", "corrected"]
PlaceStage = Literal[
    "entered", "waiting", "called", "playing", "out", "champion", "unopposed", "withdrawn", "cancelled",
    "waiting_list", "left_out", "finished",
]  # fmt: skip


#: A cup's call outlasts a minute in another app, with time to reconnect.
DEFAULT_CALL_SECONDS = 90


class TournamentSummary(Model):
    tournament: str
    name: str
    game: str
    status: TournamentStatus
    size: int = Field(description="The most teams that it takes.")
    team_size: int
    fee: int = Field(description="For each person.")
    pool: int = Field(description="Before the start, what it will be if every place is taken.")
    entrants: list[str]
    computers: bool = Field(description="Whether computer teams take the free places, or there are byes.")
    scheduled: bool = Field(description="Whether it has a set time, which entrants cannot bring forward.")
    starts_in_ms: int | None
    champions: list[Occupant] = Field(description="Empty if the last team left in had no real match.")
    top_prize: int = Field(description="Each champion's share of `pool`, before any daily limit.")
    format: TournamentFormat
    clubs: list[ClubCard] = Field(description="None for a cup. Else the host, then any opposing club.")
    starts_at: datetime | None = Field(description="Its set time.")
    members_only: bool


class CallToMatch(Model):
    """A call tells an entrant of the match that is waiting for them, or that they are playing."""

    rounds_left: int = Field(description="0 in the final, 1 in a semi-final, and so on.")
    replays: int
    checked_in: bool
    left_ms: int = Field(description="Until those who have not checked in forfeit.")
    room: str | None = Field(description="Set once everyone has checked in.")
    commitment: str | None
    round: int = Field(default=1, description="From 1.")
    game_number: int = Field(default=1, description="Within the pairing, from 1.")
    wins: list[int] = Field(default=[0, 0], description="Games so far: their team's, and the other's.")


class TournamentPlace(Model):
    """A place says where one person stands in a tournament."""

    tournament: str
    version: int
    name: str
    stage: PlaceStage = Field(
        description="`unopposed`: the last one in, but with no real match, so no prize. `left_out`: they did "
        "not check in, or no place came free. `finished`: an event that is no knockout is over."
    )
    invitation: str | None = Field(description="For their chosen partner, while that place is free.")
    partner: str | None
    call: CallToMatch | None
    prize: int | None = Field(description="Set once the prizes are paid.")
    prize_due: int = Field(default=0, description="Won already, and paid after the final, within any limit.")
    fee_returned: bool = Field(default=False, description="Their fee went back, as they got no real match.")
    format: TournamentFormat = "knockout"
    club: str | None = Field(default=None, description="The club whose event it is. Null for a cup.")
    starts_at: datetime | None = None
    check_in: Literal["none", "later", "open", "done"] = Field(
        default="none", description="Before the start: whether they must check in, and have."
    )
    paused: bool = False
    has_played_all: bool = Field(default=False, description="`waiting` is only for the other tables to end.")
    rank: int | None = Field(default=None, description="Their team's final rank in the standings.")


class BracketPairing(Model):
    number: int
    round: int
    wins: list[int] = Field(description="Games won, in the order of `teams`.")
    points: list[int] = Field(description="The game's own points, added up.")
    sealed: bool = Field(
        description="It is over, but in `duplicate` a result shows only with its whole round's."
    )
    lineups: list[list[Occupant]] | None = Field(
        description="Who was in its teams, if they have changed since."
    )
    teams: list[int | None] = Field(description="Two indexes of `teams`; null for a bye or an open place.")
    winner: int | None = Field(description="Null with an `outcome` is a draw, or a forfeit by both.")
    outcome: PairingOutcome | None
    rooms: list[str] = Field(description="Its matches in order, replayed ones included.")
    live: bool
    awaited: list[str] = Field(description="Those who are called and have not checked in.")


class TeamStanding(Model):
    team: int
    rank: int = Field(description="From 1. Teams that no tie-break parts share one.")
    users: list[str]
    played: int = Field(description="Pairings that are over. A bye counts only in `swiss`, as a win.")
    won: int
    drawn: int
    points: float = Field(description="2 a win and 1 a draw. In `duplicate`, a percentage.")
    games_won: int
    games_lost: int
    tie_break: float = Field(description="The value of the first of the event's `tie_breaks`.")
    withdrawn: bool


class Fixture(Model):
    """A `club_match` has these totals, in the order of `clubs`. The host has the first half of `teams`."""

    wins: list[int]
    counts: dict[str, list[int]] = Field(description="The side prizes' counts, by their titles.")
    winner: int | None = Field(description="An index of `clubs`, once it is over and not level.")


class SidePrize(Model):
    title: str
    count: int
    users: list[str] = Field(description="The leaders.")


class EventRules(Model):
    """An organiser chose these in `tournament.create`, which describes them."""

    members_only: bool
    rated: bool
    best_of: int
    rounds: int | None
    games: int | None
    first_to: int | None
    check_in_minutes: int
    weekly: bool
    time_zone: str
    season: str


class EventDetails(Model):
    """A club's event has these besides what a cup has."""

    rules: EventRules
    paused: bool
    tie_breaks: list[str] = Field(description="Sentences, in the order in which they apply.")
    parties: list[list[str]] = Field(description="Chosen partners, before the start.")
    waiting_list: list[str]
    left_out: list[str]
    checked_in: list[str]
    check_in_opens_at: datetime | None
    club_of: dict[str, str] = Field(description="In a `club_match`, the club for which each has entered.")
    fixture: Fixture | None
    side_prizes: list[SidePrize]
    can_enter_for: list[str] = Field(description="The event's clubs that the sender belongs to.")
    organises: list[str] = Field(description="Those of them in which the sender is an organiser.")
    board_key: str | None = Field(description="For members: opens `tournament.board` to anyone.")
    challenge: str | None = Field(description="For organisers, until another club accepts with it.")
    next: str | None = Field(description="Next week's event.")


class TournamentDetails(TournamentSummary):
    version: int
    prizes: list[int] = Field(description="For each person: a champion, a runner-up, a semi-finalist...")
    prizes_so_far: list[int] = Field(description="The same, if the sender is the last to enter.")
    max_replays: int
    free_places: int
    keen: list[str] = Field(description="The entrants who have asked to start now.")
    teams: list[list[Occupant]] = Field(description="Best seed first. Empty before the start.")
    rounds: list[list[BracketPairing]] = Field(
        description="In order. A long event gives only the latest that fit in 512 pairings."
    )
    first_round: int = Field(description="The number of the first of `rounds`, from 1.")
    round_count: int = Field(description="How many there will be. It is 0 before the start.")
    standings: list[TeamStanding] = Field(description="Best first. Empty for a knockout.")
    options: dict[str, Any] = Field(description="Its rooms' options, defaults included.")
    call_seconds: float
    event: EventDetails | None = Field(description="Null for a cup.")
    cancelled_because: str | None
    you: TournamentPlace | None


class Trophy(Model):
    tournament: str
    name: str
    game: str
    at: datetime


class TournamentsFound(Answer):
    tournaments: list[TournamentSummary]


class TournamentFound(Answer):
    details: TournamentDetails


class PlacesFound(Answer):
    places: list[TournamentPlace]


class TrophiesFound(Answer):
    count: int
    trophies: list[Trophy] = Field(description="The latest 50.")


class PrizeQuote(Answer):
    prize: int = Field(description="A champion's, with the field so far.")
    within_limits: int = Field(description="What the sender's daily limits would leave of it.")


class TournamentRequest(Request[A], Generic[A]):
    service: ClassVar[str] = "clubs"


class DetailsRequest(TournamentRequest[TournamentFound]):
    # An answer's keys and invitation are in `event` and `you`, which come after its long lists.
    compressible: ClassVar[bool] = True
    compressible_until: ClassVar[str] = "event"


class ListTournaments(TournamentRequest[TournamentsFound]):
    """Up to 50 that are open, then up to 50 that are running and the last 5 to finish.

    Without `club` they are the cups, and 20 public events that are running or start within a day.
    """

    type: Literal["tournament.list"] = "tournament.list"
    club: ClubId | None = Field(
        default=None, description="Its events that the sender may see. 20 may be over."
    )
    cost: ClassVar[int] = 3
    compressible: ClassVar[bool] = True


class GetTournament(DetailsRequest):
    """By its id, or by the room of one of its matches."""

    type: Literal["tournament.get"] = "tournament.get"
    tournament: TournamentId | None = None
    room: RoomId | None = None
    key: TournamentId | None = Field(default=None, description="Its `challenge`, to see it before accepting.")
    until_round: int | None = Field(default=None, ge=1, le=1000, description="The last to give in `rounds`.")
    cost: ClassVar[int] = 2

    @model_validator(mode="after")
    def _names_one(self) -> Self:
        if (self.tournament is None) == (self.room is None):
            raise ValueError("give either tournament or room")
        return self


class ListMyTournaments(TournamentRequest[PlacesFound]):
    """The sender's places in tournaments that are open or running."""

    type: Literal["tournament.mine"] = "tournament.mine"


class ListTrophies(TournamentRequest[TrophiesFound]):
    """The tournaments that a player has won."""

    type: Literal["tournament.trophies"] = "tournament.trophies"
    user: UserId


class QuoteTournament(TournamentRequest[PrizeQuote]):
    """What the sender could win by entering now."""

    type: Literal["tournament.quote"] = "tournament.quote"
    tournament: TournamentId
    cost: ClassVar[int] = 2


class TournamentChange(DetailsRequest):
    tournament: TournamentId
    cost: ClassVar[int] = 2
    disk_bytes: ClassVar[int] = CHANGE_BYTES


class EnterTournament(TournamentChange):
    """Pays the sender's own fee. In a game for pairs the partner is drawn, unless one of these is set.

    Someone who has entered can send either to choose a partner, and pays nothing more. A club's event that is
    full puts the sender on its waiting list.
    """

    type: Literal["tournament.enter"] = "tournament.enter"
    invite_partner: bool = Field(default=False, description="Keep a place, and get an invitation to it.")
    invitation: TournamentId | None = Field(default=None, description="Take the place that a partner kept.")
    club: ClubId | None = Field(default=None, description="In a `club_match`, for a member of both clubs.")
    needs_space: ClassVar[bool] = True


class WithdrawFromTournament(TournamentChange):
    """Before the start the fee is refunded. After it, the sender forfeits their matches and any prize."""

    type: Literal["tournament.withdraw"] = "tournament.withdraw"
    only_for_refund: bool = Field(default=False, description="Refuse, and stay in, if it has started.")


class StartTournament(TournamentChange):
    """Once every entrant has asked, computer teams take the free places."""

    type: Literal["tournament.start"] = "tournament.start"


class CheckIn(TournamentChange):
    """Answer the call to a match. Once the place's `call` has a `room`, send `room.entropy` within 2 s.

    Before the start of a club's event that has a check-in, this keeps the sender's place.
    """

    type: Literal["tournament.check_in"] = "tournament.check_in"
    brief: bool = Field(default=False, description="Leave the answer's long lists empty, and `event` null.")


class TournamentChanged(Frame):
    """Sent to each entrant on any change to a cup, and in a club's event on any that concerns them.

    It can be lost, so poll as well.
    """

    type: Literal["tournament.changed"] = "tournament.changed"
    place: TournamentPlace
