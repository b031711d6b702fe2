"""The admin console's view of load, processes and the events between services."""

from datetime import datetime
from typing import ClassVar, Literal

from pydantic import Field

from hangjack_events.fields import RowId
from hangjack_events.model import Model
from hangjack_events.request import Answer, Internal
from hangjack_events.requests.admin import AdminAction, AdminRequest, StoreName
from hangjack_events.vitals import DiskState, Vitals

MAX_HISTORY_MINUTES = 24 * 60


class Reading(Model):
    at: datetime
    players: int = Field(description="Connected. Someone on two gateways counts twice.")
    live_rooms: int
    moves_per_second: float | None
    move_p50_ms: float | None = Field(description="Of the slowest process. Null without moves.")
    move_p99_ms: float | None


class Load(Answer):
    now: datetime
    latest: Reading | None
    history: list[Reading] = Field(description="Oldest first: each step's peaks, and its mean rate of moves.")
    step_seconds: int


class GetLoad(AdminRequest[Load]):
    """Players, rooms, moves and latency over time."""

    type: Literal["admin.load"] = "admin.load"
    minutes: int = Field(default=10, ge=1, le=MAX_HISTORY_MINUTES, description="How far back to look.")
    service: ClassVar[str] = "players"
    cost: ClassVar[int] = 3
    compressible: ClassVar[bool] = True


class Processes(Answer):
    processes: list[Vitals]
    shard_count: int


class ListProcesses(AdminRequest[Processes]):
    """Every process that answers, with each match worker's shards."""

    type: Literal["admin.processes"] = "admin.processes"
    service: ClassVar[str] = "players"
    cost: ClassVar[int] = 3


class StorageReport(Answer):
    disk: DiskState = Field(description="Unless it is `ok`, new matches and guests are refused.")
    free_bytes: int | None = Field(description="Null where the database's disk cannot be seen.")
    reserve_bytes: int | None = Field(description="With less free than this, the disk is `low`.")
    backup_at: datetime | None
    backup_overdue: bool


class GetStorage(AdminRequest[StorageReport]):
    """The room on the database's disk, and when the last backup was taken."""

    type: Literal["admin.storage"] = "admin.storage"
    service: ClassVar[str] = "players"


class Parked(Model):
    service: StoreName
    consumer: str
    position: int
    event: str = Field(description="Its type.")
    room: str | None
    user: str | None
    error: str
    parked_at: datetime
    retry: bool = Field(description="Whether it is marked for another try.")


class ConsumerProgress(Model):
    service: StoreName
    consumer: str
    source: str
    position: int
    parked: int


class Messaging(Answer):
    consumers: list[ConsumerProgress]
    heads: dict[str, int] = Field(description="By service, the position of its newest event.")
    parked: list[Parked] = Field(description="The first 50 of each service.")
    silent: list[StoreName] = Field(description="Services that did not answer.")


class GetMessaging(AdminRequest[Messaging]):
    """How far each consumer has got, and the events that it has set aside."""

    type: Literal["admin.events"] = "admin.events"
    service: ClassVar[str] = "players"
    cost: ClassVar[int] = 3


class ReadMessaging(Internal[Messaging]):
    """Ask one service about its own consumers and parked events."""

    type: Literal["console.events"] = "console.events"


class Marked(Answer):
    marked: int


class RetryParked(AdminAction[Marked]):
    """Have a service try parked events again within seconds. One that fails again stays parked."""

    type: Literal["admin.retry_events"] = "admin.retry_events"
    of: StoreName = Field(description="The service that parked them.")
    consumer: str | None = Field(default=None, pattern=r"^[a-z0-9_-]{1,64}$", description="By default, all.")
    position: RowId | None = Field(default=None, description="By default, all.")
    service: ClassVar[str] = "players"


class MarkParked(Internal[Marked]):
    """Pass an admin's request on, in their name, to the service that parked the events."""

    type: Literal["admin.mark_parked"] = "admin.mark_parked"
    request: RetryParked
