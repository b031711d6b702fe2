"""Records a match as a fixture: `python -m tests.games.record GAME [SEED]`.

A recording stands for the logs that servers already hold. Once a game is released, make its old recording
replay; do not record over it.
"""

import json
import sys
from pathlib import Path

from hangjack_games.playout import play_out
from hangjack_games.registry import GAMES
from tests.games.table import rules_for


def recording_path(game):
    return Path(__file__).parent / game.id / "recorded.jsonl"


def record(game, seed):
    """A line for the set-up, one for each event, and one for every seat's final view, a spectator's last."""
    seats, rules = game.seat_counts[0], rules_for(game)
    turns = list(play_out(game, rules, [game.bots["normal"]] * seats, seed))
    views = [json.loads(game.view(turns[-1].after, seat).to_json()) for seat in (*range(seats), None)]
    lines = [
        {"seats": seats, "rules": json.loads(rules.to_json())},
        *({"version": e.version, "data": json.loads(e.to_json())} for turn in turns for e in turn.events),
        {"views": views},
    ]
    recording_path(game).write_text("".join(json.dumps(line, separators=(",", ":")) + "\n" for line in lines))


if __name__ == "__main__":
    if len(sys.argv) < 2 or sys.argv[1] not in GAMES:
        sys.exit(f"Usage: python -m tests.games.record {{{','.join(GAMES)}}} [SEED]")
    record(GAMES[sys.argv[1]], int(sys.argv[2]) if sys.argv[2:] else 0)
