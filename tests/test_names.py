"""A class name has one meaning, so a search for it finds one thing."""

import re
import tomllib
from collections import defaultdict

from hangjack_games.registry import GAMES
from tests.support.checkout import ROOT

PROJECT = tomllib.loads((ROOT / "pyproject.toml").read_text("utf-8"))
PACKAGES = PROJECT["tool"]["hatch"]["build"]["targets"]["wheel"]["packages"]
# Every game has its own State, View and Options, on purpose.
GAME_PACKAGES = {ROOT / "libs/games/hangjack_games" / game for game in GAMES}


def test_no_two_classes_outside_the_games_share_a_name():
    places = defaultdict(list)
    for package in PACKAGES:
        for path in (ROOT / package).rglob("*.py"):
            if GAME_PACKAGES.isdisjoint(path.parents):
                for name in re.findall(r"^class (\w+)", path.read_text("utf-8"), re.M):
                    places[name].append(str(path.relative_to(ROOT)))
    assert {"Refusal", "LobbyRoom"} <= set(places)
    assert {name: paths for name, paths in places.items() if len(paths) > 1} == {}
