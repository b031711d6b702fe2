import json

import pytest

from hangjack_games.game import Over
from hangjack_games.registry import GAMES
from tests.games.matches import all_computers
from tests.games.record import recording_path


def without_new_fields(now, recorded):
    """Views may gain fields, but what they showed must stay."""
    if isinstance(now, dict) and isinstance(recorded, dict):
        return {key: without_new_fields(now[key], recorded[key]) for key in now if key in recorded}
    if isinstance(now, list) and isinstance(recorded, list) and len(now) == len(recorded):
        return list(map(without_new_fields, now, recorded))
    return now


@pytest.mark.parametrize("game", GAMES.values(), ids=GAMES.keys())
def test_a_recorded_match_replays_to_the_same_final_views(game):
    path = recording_path(game)
    assert path.exists(), f"Record a match with: python -m tests.games.record {game.id}"
    setup, *events, final = map(json.loads, path.read_text().splitlines())

    rules = game.rules_type.model_validate_json(json.dumps(setup["rules"]))
    state = game.initial(all_computers(setup["seats"]), rules)
    for event in events:
        data = event["data"]
        state = game.evolve(state, game.events.decode(data["type"], event["version"], json.dumps(data)))

    assert isinstance(game.status(state), Over)
    views = [json.loads(game.view(state, seat).to_json()) for seat in (*range(setup["seats"]), None)]
    assert without_new_fields(views, final["views"]) == final["views"]
