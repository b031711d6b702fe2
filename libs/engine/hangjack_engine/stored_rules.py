"""Reading back the rules that a match was fixed to."""

import json
from functools import lru_cache
from typing import Any

from hangjack_events.model import Model
from hangjack_games.game import AnyGame

CACHED_RULES = 256


def parse_rules(game: AnyGame, stored: Any) -> Model:
    """Rooms with the same rules share one copy."""
    return _parse_rules(game, json.dumps(stored))


@lru_cache(CACHED_RULES)
def _parse_rules(game: AnyGame, stored: str) -> Model:
    # In a rolling upgrade, a newer worker may have written them.
    rules: Model = game.rules_type.model_validate_json(stored, extra="ignore")
    return rules
