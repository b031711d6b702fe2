"""Seeded matches, played with no server, as the entries that a worker would have logged."""

import json
from functools import cache
from random import Random

from hangjack_engine.change import Change
from hangjack_engine.match_state import MatchState
from hangjack_events.published.lobby import TableReady
from hangjack_events.table import Occupant, TableOptions
from hangjack_games.registry import GAMES
from tests.games.table import rules_for

ENTROPY = "ab" * 32


def finished_log(game_id, seed=0, shared_seed=None, seats=None):
    """Its room is `GAME-SEED`. Seat 0 is the user `asha`, who sent `ENTROPY`."""
    return json.loads(_played(game_id, seed, shared_seed, seats))


def _rules(game):
    rules = json.loads(rules_for(game).to_json())
    if game.id == "castle_duel":  # With the whole deck, a duel ends before its pile is reshuffled.
        rules["cards"] = {key: {**card, "copies": 1} for key, card in rules["cards"].items()}
        rules["cards"]["farm"]["copies"] = 2
    return rules


@cache
def _played(game_id, seed, shared_seed, seats):
    game, rng = GAMES[game_id], Random(seed)
    bots = (seats or game.seat_counts[0]) - 1
    match = MatchState(f"{game_id}-{seed}", rng.randbytes(32))
    change = Change(match)
    change.open(shared_seed)
    table = TableReady(
        room=match.room,
        game=game_id,
        kind="private",
        table_options=TableOptions(pace="instant"),
        game_options={},
        seats=(Occupant(user="asha"), *[Occupant(bot="normal")] * bots),
        sides=game.sides(bots + 1),
        host_seat=0,
        entropies=(ENTROPY, *[None] * bots),
    )
    change.start(table, _rules(game))
    change.settle()
    while match.due:
        seat, legal = next(iter(match.due.items()))
        move = game.bots["normal"].choose(game.view(match.state, seat), legal, rng)
        change.move(seat, move, "bot" if seat else "person")
        change.settle()
    return json.dumps(
        [
            {
                "seq": seq,
                "type": event.type,
                "version": event.version,
                "data": json.loads(event.to_json()),
                "cause": cause and json.loads(cause.to_json()),
            }
            for seq, (event, cause) in enumerate(change.entries, 1)
        ]
    )
