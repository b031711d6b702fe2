"""What all of a worker's rooms share, and the worker's sense of its own load."""

import asyncio

from hangjack_events import subjects
from hangjack_match.bots import SearchPool
from hangjack_match.rulebooks import Rulebooks
from hangjack_match.settings import MatchSettings
from hangjack_match.writer import Writer
from hangjack_runtime.store import Store

MAX_CONCURRENT_LOADS = 2
OVERLOADED_LAG_S = 0.15
OVERLOADED_BACKLOG = 5000
MAX_BACKLOG = 50_000


class Host:
    def __init__(self, store: Store, settings: MatchSettings, rulebooks: Rulebooks) -> None:
        self.settings = settings
        self.rulebooks = rulebooks
        self.store = store
        self.database = store.database
        self.bus = store.service.bus
        self.tasks = store.service.tasks
        self.subject = subjects.worker(store.service.id)
        self.writer = Writer(store, self.subject)
        self.searches = SearchPool(settings.search_processes)
        #: Keeps a takeover's reads from using the connections that appends and the lease need.
        self.loads = asyncio.Semaphore(MAX_CONCURRENT_LOADS)
        self.live_rooms = 0
        self._lag = store.service.lag
        #: How many have been heard lately.
        self.gateways = 0

    def is_overloaded(self) -> bool:
        """New rooms are refused well before live ones would suffer."""
        return (
            self.live_rooms >= self.settings.max_live_rooms
            or self._lag.seconds > OVERLOADED_LAG_S
            or self.writer.backlog > OVERLOADED_BACKLOG
        )

    def is_swamped(self) -> bool:
        return self.writer.backlog > MAX_BACKLOG
