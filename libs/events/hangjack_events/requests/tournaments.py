"""Knockout tournaments. A team is one player, or in a partnership game a pair."""

from datetime import datetime
from typing import Annotated, ClassVar, Generic, Literal, Self

from pydantic import Field, model_validator

from hangjack_events.fields import RoomId, UserId
from hangjack_events.frames import Frame
from hangjack_events.model import Model
from hangjack_events.request import A, Answer, Request
from hangjack_events.table import Occupant

TournamentId = Annotated[str, Field(pattern=r"^[A-Za-z0-9_-]{1,64}$")]
TournamentStatus = Literal["open", "running", "finished", "cancelled"]
PairingOutcome = Literal["played", "bye", "forfeit", "tie_break"]
PlaceStage = Literal[
    "entered", "waiting", "called", "playing", "out", "champion", "unopposed", "withdrawn", "cancelled"
]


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


class CallToMatch(Model):
    """A call tells an entrant of the match that is waiting for them, or that they are playing."""

    rounds_left: int = Field(description="0 in the final, 1 in a semi-final, and so on.")
    replays: int
    checked_in: bool
    left_ms: int = Field(description="Until those who have not checked in forfeit.")
    room: str | None = Field(description="Set once everyone has checked in.")
    commitment: str | None


class TournamentPlace(Model):
    """A place says where one person stands in a tournament."""

    tournament: str
    version: int
    name: str
    stage: PlaceStage = Field(
        description="`unopposed`: the last one in, but with no real match, so no prize."
    )
    invitation: str | None = Field(description="For their chosen partner, while that place is free.")
    partner: str | None
    call: CallToMatch | None
    prize: int | None = Field(description="Set once the prizes are paid.")
    # These have defaults because, during an upgrade, the players service may ask a lobby of release 0.1.0.
    prize_due: int = Field(default=0, description="Won already, and paid after the final, within any limit.")
    fee_returned: bool = Field(default=False, description="Their fee went back, as they got no real match.")


class BracketPairing(Model):
    teams: list[int | None] = Field(description="Two indexes of `teams`; null for a bye or an open place.")
    winner: int | None
    outcome: PairingOutcome | None
    rooms: list[str] = Field(description="Its matches in order. All but the last were replayed.")
    live: bool
    awaited: list[str] = Field(description="Those who are called and have not checked in.")


class TournamentDetails(TournamentSummary):
    version: int
    prizes: list[int] = Field(description="For each person: a champion, a runner-up, a semi-finalist...")
    prizes_so_far: list[int] = Field(description="The same, if the sender is the last to enter.")
    max_replays: int
    free_places: int
    keen: list[str] = Field(description="The entrants who have asked to start now.")
    teams: list[list[Occupant]] = Field(description="Best seed first. Empty before the start.")
    rounds: list[list[BracketPairing]] = Field(description="The final comes last.")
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
    service: ClassVar[str] = "lobby"


class ListTournaments(TournamentRequest[TournamentsFound]):
    """Up to 50 that are open, then up to 50 that are running and the last 5 to finish."""

    type: Literal["tournament.list"] = "tournament.list"
    cost: ClassVar[int] = 3


class GetTournament(TournamentRequest[TournamentFound]):
    """By its id, or by the room of one of its matches."""

    type: Literal["tournament.get"] = "tournament.get"
    tournament: TournamentId | None = None
    room: RoomId | None = None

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


class TournamentChange(TournamentRequest[TournamentFound]):
    tournament: TournamentId
    cost: ClassVar[int] = 2


class EnterTournament(TournamentChange):
    """Pays the sender's own fee. In a game for pairs the partner is drawn, unless one of these is set.

    Someone who has entered can send either to choose a partner, and pays nothing more.
    """

    type: Literal["tournament.enter"] = "tournament.enter"
    invite_partner: bool = Field(default=False, description="Keep a place, and get an invitation to it.")
    invitation: TournamentId | None = Field(default=None, description="Take the place that a partner kept.")


class WithdrawFromTournament(TournamentChange):
    """Before the start the fee is refunded. After it, the sender forfeits their matches and any prize."""

    type: Literal["tournament.withdraw"] = "tournament.withdraw"
    only_for_refund: bool = Field(default=False, description="Refuse, and stay in, if it has started.")


class StartTournament(TournamentChange):
    """Once every entrant has asked, computer teams take the free places."""

    type: Literal["tournament.start"] = "tournament.start"


class CheckIn(TournamentChange):
    """Answer the call to a match. Once the place's `call` has a `room`, send `room.entropy` within 2 s."""

    type: Literal["tournament.check_in"] = "tournament.check_in"


class TournamentChanged(Frame):
    """Sent to each entrant on any change to their tournament. It can be lost, so poll as well."""

    type: Literal["tournament.changed"] = "tournament.changed"
    place: TournamentPlace
