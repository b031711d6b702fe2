"""The seeded matches that the conformance suite examines, played once for all its tests."""

from dataclasses import dataclass
from functools import cache
from itertools import cycle
from random import Random
from typing import Any

from hangjack_games.game import AnyGame, Seating
from hangjack_games.playout import RANDOM_BOT, Turn, play_out
from tests.games.probes import probe_of
from tests.games.table import Table, rules_for

#: Short games get more matches, until they have this many commands between them.
MIN_COMMANDS = 600


@dataclass(frozen=True, repr=False)
class Match:
    game: AnyGame
    seats: int
    rules: Any
    seed: int
    turns: list[Turn]

    def __repr__(self):
        return f"<{self.game.id}, {self.seats} seats, seed {self.seed}>"

    @property
    def seating(self):
        return all_computers(self.seats)

    @property
    def viewers(self):
        return [*range(self.seats), None]

    def table(self, state):
        return Table(self.game, state)


def all_computers(seats):
    return Seating(seats, computers=frozenset(range(seats)))


@cache
def matches_of(game, seats):
    """Random play reaches the odd corners, and sensible play the late stages."""
    bots = (RANDOM_BOT, game.bots["normal"])
    setups = [(options, bot) for options in getattr(probe_of(game), "OPTIONS", [{}]) for bot in bots]
    matches = []
    for seed, (options, bot) in enumerate(cycle(setups)):
        if seed >= len(setups) and sum(len(match.turns) for match in matches) >= MIN_COMMANDS:
            break
        rules = rules_for(game, **options, **({game.seats_option: seats} if game.seats_option else {}))
        matches.append(Match(game, seats, rules, seed, list(play_out(game, rules, [bot] * seats, seed))))
    return matches


def sample(matches, size):
    """About `size` (match, turn) pairs for the costly checks, with every kind of command among them."""
    rng, kinds = Random(0), {}
    for match in matches:
        for turn in match.turns:
            kinds.setdefault(frozenset(event.type for event in turn.events), []).append((match, turn))
    everything = [pair for pairs in kinds.values() for pair in pairs]
    one_of_each = [rng.choice(pairs) for pairs in kinds.values()]
    return one_of_each + rng.sample(everything, min(max(size - len(kinds), size // 2), len(everything)))
