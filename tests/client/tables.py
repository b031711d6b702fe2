"""Matches hosted with no server, through the code that a match worker uses."""

import hashlib
import json
from datetime import UTC, datetime, timedelta
from functools import cache
from random import Random

from hangjack_engine.change import Change
from hangjack_engine.match_state import MatchState
from hangjack_engine.updates import build_update
from hangjack_events.match_log import LogEntry, MatchLog
from hangjack_events.published.lobby import TableReady
from hangjack_events.table import Occupant, TableOptions
from hangjack_games.registry import GAMES
from hangjack_match.rooms.rules_cache import RulesCache

USERS = ("a1" * 8, "b2" * 8)
ENTROPY = "5e" * 32
NOON = datetime(2026, 3, 1, 12, tzinfo=UTC)

rulebooks = cache(lambda: RulesCache(None))


class Table:
    def __init__(self, game, room=None, *, users=USERS, pace="normal", at=NOON, watched=(), options=None):
        self.game, self.room, self.at = GAMES[game], room or game, at
        self.match = MatchState(self.room, hashlib.sha256(self.room.encode()).digest())
        self.random = Random(self.room)
        self.entries, self.sent = [], {seat: [] for seat in watched}
        options = options or {}
        count = max(self.game.seat_counts_for(options)[0], len(users))
        seats = [Occupant(user=user) for user in users] + [Occupant(bot="normal")] * (count - len(users))
        table = TableReady(
            room=self.room,
            game=game,
            kind="private",
            table_options=TableOptions(pace=pace),
            game_options=options,
            seats=seats,
            sides=self.game.sides(count),
            host_seat=0,
            entropies=[ENTROPY] + [None] * (count - 1),
        )
        self.change(Change.open)
        self.change(lambda change: change.start(table, rulebooks().fix(game, options)))

    def change(self, decide):
        change = Change(self.match)
        decide(change)
        change.settle()
        self.at += timedelta(milliseconds=1)
        for event, cause in change.entries:
            entry = {
                "seq": len(self.entries) + 1,
                "at": self.at,
                "type": event.type,
                "version": event.version,
            }
            cause = cause and json.loads(cause.to_json())
            self.entries.append(LogEntry(**entry, data=json.loads(event.to_json()), cause=cause))
        if self.match.seats:
            for seat, sent in self.sent.items():
                clocks = [None] * len(self.match.seats)
                sent.append(build_update(self.match, seat, change.game_events, clocks))
        return self

    def step(self, by=None):
        match = self.match
        if not match.due:
            return self.change(Change.tick)
        seat, legal = next(iter(match.due.items()))
        by = by or ("bot" if match.seats[seat].bot or match.seats[seat].held else "person")
        move = self.game.bots["normal"].choose(self.game.view(match.state, seat), legal, self.random)
        return self.change(lambda change: change.move(seat, move, by))

    def finish(self):
        while self.match.stage == "live":
            self.step()
        return self

    @property
    def log(self):
        return MatchLog(room=self.room, game=self.game.id, events=self.entries)


@cache
def played(game):
    """One whole match of the game, for any test that only reads it."""
    return Table(game, at=NOON + timedelta(minutes=list(GAMES).index(game)), watched=(1, None)).finish()


def edited(log, edit):
    """`edit` changes a copy of the entries, as plain data."""
    fields = json.loads(log.to_json())
    edit(fields["events"])
    return MatchLog.model_validate(fields)


def first(log, name):
    return next(entry for entry in log.events if entry.type == name)
