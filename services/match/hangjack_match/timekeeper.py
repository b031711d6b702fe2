"""Running the rooms' clocks, but only while players can play.

Clocks are read on gateways' pulses, not on a timer. A pulse proves that a move sent in time would have
arrived, and a gap in them (NATS, a gateway or this process was down) or a stalled append restarts
every clock instead.
"""

from math import inf
from time import monotonic

from hangjack_events import subjects
from hangjack_match.host import Host
from hangjack_match.leases import Leases
from hangjack_match.room import Room
from hangjack_match.unattended import sweep_unattended

MIN_SWEEP_INTERVAL_S = 0.2
OUTAGE_S = 1.5
STALLED_APPEND_S = 0.25
LATE_PULSE_S = 1.0
# By then a silent gateway's clients have noticed, and come back through another.
FORGET_GATEWAY_S = 15.0
EVICT_INTERVAL_S = 1.0
UNATTENDED_INTERVAL_S = 1.0
# Frames for thousands of rooms at once would hold the loop for long enough to look like another outage.
MAX_WRITES_A_SWEEP = 250
# Until it is told, a room only has more time than it shows. Players who are still coming back matter more.
MAX_RETOLD_A_SWEEP = 50


class Timekeeper:
    def __init__(self, host: Host, leases: Leases) -> None:
        self._host = host
        self._leases = leases
        self._swept_at = monotonic()
        self._pulsed_at: dict[bytes, float] = {}
        self._reconnects = host.bus.reconnects
        #: Rooms whose players have yet to be sent their restarted clocks.
        self._untold: list[Room] = []

    async def start(self) -> None:
        await self._host.bus.listen(subjects.PULSE, self._on_pulse)
        self._host.tasks.every(EVICT_INTERVAL_S, self._evict)
        self._host.tasks.every(UNATTENDED_INTERVAL_S, self._sweep_unattended)

    def _live_rooms(self) -> list[Room]:
        shards = self._leases.shards.values()
        return [room for shard in shards for room in shard.rooms.values() if room.record.stage == "live"]

    def _hears_every_gateway(self, gateway: bytes, now: float) -> bool:
        if self._reconnects != self._host.bus.reconnects:
            # However brief the break, frames were lost in it, so it counts as an outage.
            self._reconnects, self._swept_at = self._host.bus.reconnects, -inf
            self._pulsed_at = {other: min(at, now - LATE_PULSE_S) for other, at in self._pulsed_at.items()}
        self._pulsed_at = {other: at for other, at in self._pulsed_at.items() if now - at < FORGET_GATEWAY_S}
        self._pulsed_at[gateway] = now
        self._host.gateways = len(self._pulsed_at)
        return now - min(self._pulsed_at.values()) < LATE_PULSE_S

    def _on_pulse(self, gateway: bytes, _reply: str) -> None:
        now = monotonic()
        if not self._hears_every_gateway(gateway, now):
            return
        gap_s = now - self._swept_at
        if gap_s < MIN_SWEEP_INTERVAL_S or self._host.writer.in_flight_s(now) > STALLED_APPEND_S:
            return
        self._swept_at = now
        if gap_s > OUTAGE_S:
            self._restart_clocks(now)
        else:
            self._check_clocks(now)
        self._retell()

    def _restart_clocks(self, now: float) -> None:
        rooms = self._live_rooms()
        for room in rooms:
            room.clocks.restart_after_outage(now)
        self._untold = [room for room in rooms if room.clocks.deadlines(now)]

    def _retell(self) -> None:
        for room in self._untold[-MAX_RETOLD_A_SWEEP:]:
            if not room.forgotten:
                room.republish()
        del self._untold[-MAX_RETOLD_A_SWEEP:]

    def _check_clocks(self, now: float) -> None:
        writer = self._host.writer
        enough = writer.backlog + MAX_WRITES_A_SWEEP
        for shard in list(self._leases.shards.values()):
            for room in [room for room in shard.rooms.values() if now >= room.clocks.calm_until]:
                if room.record.stage == "live" and now >= room.pacer.check_at and writer.backlog < enough:
                    room.clocks.reckon_calm(now)
                    if now >= room.clocks.calm_until:
                        room.pacer.check(now)

    async def _sweep_unattended(self) -> None:
        if monotonic() - self._swept_at < OUTAGE_S:
            await sweep_unattended(self._host.database, self._leases.shards)

    async def _evict(self) -> None:
        for shard in self._leases.shards.values():
            shard.evict_unplayed(monotonic())
        self._host.live_rooms = len(self._live_rooms())
