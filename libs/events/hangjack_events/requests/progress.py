"""Ratings, levels, awards and daily objectives. See docs/players/progress.md."""

from datetime import datetime
from typing import Annotated, ClassVar, Literal

from pydantic import Field

from hangjack_events.computers import Rung
from hangjack_events.fields import BotLevel, GameId, RoomId, RoomKind, RowId, UserId
from hangjack_events.frames import Frame
from hangjack_events.model import Model
from hangjack_events.request import CHANGE_BYTES, Answer, Request
from hangjack_events.table import Outcome

MAX_NEWS = 50
MAX_MATCHES_A_PAGE = 50
MAX_SHARED_RECORDS = 10

Metal = Literal["bronze", "silver", "gold"]
#: A match's worth says why it gave what it did. Only the first two give experience, awards and objectives.
Worth = Literal[
    "full", "computer", "private", "instant", "same_screen", "same_opponent", "unfinished", "bot_account"
]
#: A match gives less if a side hardly played, or if the daily limit on gains from newcomers is reached.
Reduced = Literal["unplayed", "newcomers"]


class Badge(Model):
    metal: Metal
    emblem: str = Field(description="The path of a 24 by 24 line drawing.")


class Earning(Model):
    key: str = Field(description="Unique for its owner.")
    kind: Literal["award", "objective", "level"]
    id: str = Field(description="The award's or objective's id, or the level's number.")
    title: str
    xp: int = 0
    day: str | None = None
    badge: Badge | None = None


class Level(Model):
    number: int
    xp: int
    starts_at: int
    ends_at: int


class Goal(Model):
    id: str
    title: str
    game: str | None
    xp: int
    have: int
    need: int


class AwardStatus(Goal):
    text: str
    badge: Badge
    earned_at: datetime | None


class GameRecord(Model):
    game: str
    won: int
    drawn: int
    lost: int
    rated: int
    rating: int | None = Field(description="Null before the first rated match.")
    provisional: bool
    side_counts: dict[str, int] = Field(description="By counter, such as jacks hung, over these matches.")


class MatchLine(Model):
    room: str | None = Field(
        description="Null, with no partners or opponents, in another's private or members-only match."
    )
    game: str
    kind: RoomKind
    ended_at: datetime
    outcome: Outcome
    partners: list[str | None] = Field(description="Null stands for a computer player.")
    opponents: list[str | None]
    seat: int | None = Field(description="The player's. It is given with `levels`.")
    levels: list[BotLevel | None] | None = Field(
        description="By seat, each computer's level. Null with no computer, with no `room`, and from 0.1.0."
    )
    worth: Worth = Field(
        description="Only `full` (public, with people) and `computer` (against computers, or co-operative) "
        "earn anything. `private` is against people in a private room, `same_opponent` is past "
        "the day's limit with one opponent, and `unfinished` was abandoned, hardly played, left"
        " or resigned. `bot_account` had one at the table."
    )
    xp: int
    rating: int | None
    rating_change: int | None
    reduced: Reduced | None = Field(
        description="Why it gave less than such a match can: a side hardly played, or the day's limit on "
        "gains from new players was reached."
    )
    voided_at: datetime | None = Field(
        default=None,
        description="When a moderator voided it. Its `outcome` is then `abandoned`, and its `rating_change` "
        "has been reversed.",
    )


class Progress(Answer):
    level: Level
    awards: list[AwardStatus]
    records: list[GameRecord]


class GetProgress(Request[Progress]):
    """A player's level, awards and record in each game."""

    type: Literal["progress.get"] = "progress.get"
    user: UserId | None = Field(default=None, description="By default, oneself.")
    service: ClassVar[str] = "players"
    cost: ClassVar[int] = 2
    compressible: ClassVar[bool] = True


class Ladder(Model):
    game: str
    rungs: list[Rung] = Field(description="The lowest first. Each win climbs one at most.")
    climbed: int
    last_room: str | None = Field(description="The match that won the latest rung. Null on another's ladder.")


class Ladders(Answer):
    ladders: list[Ladder]


class GetLadders(Request[Ladders]):
    """How far a player has climbed against the computer, in each competitive game."""

    type: Literal["progress.ladders"] = "progress.ladders"
    user: UserId | None = Field(default=None, description="By default, oneself.")
    service: ClassVar[str] = "players"


class SharedRecord(Model):
    user: str = Field(description="The partner or opponent.")
    game: str
    played: int
    won: int
    drawn: int


class SharedRecords(Answer):
    partnerships: list[SharedRecord] = Field(
        description="The player's 10 most played, any with the sender first. A private or members-only "
        "match counts only if the sender was in it."
    )
    head_to_head: list[SharedRecord] = Field(
        description="The sender's record against the player. For oneself, against the 10 most played."
    )


class GetSharedRecords(Request[SharedRecords]):
    """How a player has done with each partner, and the sender against them. Erased accounts are left out."""

    type: Literal["progress.people"] = "progress.people"
    user: UserId | None = Field(default=None, description="By default, oneself.")
    service: ClassVar[str] = "players"
    cost: ClassVar[int] = 5


class Today(Answer):
    level: Level
    objectives: list[Goal]
    renews_in_ms: int
    rating_from_newcomers: dict[str, int] = Field(description="By game, the most still to be gained today.")


class GetToday(Request[Today]):
    """The sender's level, and how far they are with today's objectives."""

    type: Literal["progress.today"] = "progress.today"
    service: ClassVar[str] = "players"


class MatchLines(Answer):
    matches: list[MatchLine]
    next: int | None = Field(description="`before` for the next page, if there is one.")


class ListMatches(Request[MatchLines]):
    """A page of a player's finished matches, newest first."""

    type: Literal["progress.matches"] = "progress.matches"
    user: UserId | None = Field(default=None, description="By default, oneself.")
    before: RowId | None = None
    limit: int = Field(default=10, ge=1, le=MAX_MATCHES_A_PAGE)
    service: ClassVar[str] = "players"


class Gains(Answer):
    match: MatchLine | None = Field(description="Null until it is counted, and for one who had no seat.")
    earned: list[Earning]


class GetGains(Request[Gains]):
    """What one match earned the sender."""

    type: Literal["progress.gains"] = "progress.gains"
    room: RoomId
    service: ClassVar[str] = "players"


class Notice(Model):
    key: str
    text: str
    at: datetime


class News(Answer):
    earned: list[Earning]
    notices: list[Notice] = Field(default=[], description="What moderators have done that affects them.")


class GetNews(Request[News]):
    """The oldest 50 earnings and notices that the sender has not yet marked as seen."""

    type: Literal["progress.news"] = "progress.news"
    service: ClassVar[str] = "players"
    compressible: ClassVar[bool] = True


class MarkSeen(Request[Answer]):
    """Take earnings and notices out of `progress.news`, by their keys."""

    type: Literal["progress.seen"] = "progress.seen"
    keys: list[Annotated[str, Field(pattern=r"^[a-z0-9_:-]{1,80}$")]] = Field(max_length=MAX_NEWS)
    service: ClassVar[str] = "players"
    disk_bytes: ClassVar[int] = CHANGE_BYTES


class Placing(Model):
    rank: int
    user: str
    score: int = Field(description="A rating, or experience.")
    level: int
    matches: int | None = Field(description="How many the rating rests on.")


class Leaderboard(Answer):
    top: list[Placing]
    own: Placing | None
    matches_to_rank: int = Field(description="How many more rated matches the sender needs for a place.")


class GetLeaderboard(Request[Leaderboard]):
    """The best players, and the sender's own place."""

    type: Literal["progress.leaderboard"] = "progress.leaderboard"
    game: GameId | None = Field(default=None, description="By rating in this game; with none, by experience.")
    service: ClassVar[str] = "players"
    cost: ClassVar[int] = 3
    compressible: ClassVar[bool] = True


class ProgressMade(Frame):
    """A match has changed the player's experience or rating."""

    type: Literal["progress.made"] = "progress.made"
    room: str
    earned: list[Earning]


class NoticePosted(Frame):
    """`progress.news` has a new notice for the player."""

    type: Literal["progress.notice"] = "progress.notice"
