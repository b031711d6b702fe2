"""Rules as cases: given these events, when a seat moves, then exactly these events follow."""

from dataclasses import dataclass, replace
from functools import reduce
from typing import Any

from hangjack_games.content import content_files
from hangjack_games.game import AnyGame, Pause, Play, Seating, Tick, Waiting
from hangjack_games.playout import chance_for


def rules_for(game, **options):
    return game.configure(game.options_type(**options), content_files(game.id))


def given(game, *events, seats=None, **options):
    seating = Seating(seats or game.seat_counts_for(options)[0])
    return Table(game, game.initial(seating, rules_for(game, **options))).after(*events)


@dataclass(frozen=True)
class Table:
    """A state, and the events of the command that led to it. Each method leaves it as it was."""

    game: AnyGame
    state: Any
    events: tuple = ()

    def after(self, *events):
        return replace(self, state=reduce(self.game.evolve, events, self.state), events=events)

    def when(self, seat, move, seed=0):
        assert move in self.legal(seat), self.game.explain(self.state, seat, move)
        return self.do(Play(seat, move), seed)

    def tick(self, seed=0):
        assert isinstance(self.status, Pause)
        return self.do(Tick(), seed)

    def do(self, command, seed=0):
        return self.after(*self.game.decide(self.state, command, chance_for(seed)))

    def then(self, *events):
        assert self.events == events
        return self

    def refusal(self, seat, move):
        assert move not in self.legal(seat)
        return self.game.explain(self.state, seat, move)

    @property
    def status(self):
        return self.game.status(self.state)

    @property
    def counters(self):
        return self.game.counters(self.state)

    def legal(self, seat):
        status = self.status
        return list(status.moves.get(seat, ())) if isinstance(status, Waiting) else []

    def view(self, seat=None):
        return self.game.view(self.state, seat)

    def sent_to(self, seat):
        """Everything of the game's that a frame for this seat (None: a spectator) is made from."""
        status = self.status
        notices = (self.game.redact(event, seat) for event in self.events)
        return {
            "view": self.view(seat).to_json(),
            "legal": [move.to_json() for move in self.legal(seat)],
            "notices": [notice.to_json() for notice in notices if notice is not None],
            "event count": len(self.events),
            "status": replace(status, moves=sorted(status.moves)) if isinstance(status, Waiting) else status,
        }
