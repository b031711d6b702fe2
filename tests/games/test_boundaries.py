"""Shared code learns of a game from its contract, so that adding one edits nothing else."""

import re

import pytest

from hangjack_games.registry import GAMES
from tests.support.checkout import ROOT

SHARED = ("cli", "libs", "ops", "scripts", "services", "tools", "web/src")
SOURCE = (".py", ".sql", ".toml", ".ts", ".svelte", ".css", ".sh")


def mentions(game, root=ROOT):
    """A file is the game's own if its folder is the game's id, or its name begins with that."""
    name = re.compile(rf"\b({game.id}|{re.escape(game.title)})\b|\b{game.title.replace(' ', '')}")
    paths = [path.relative_to(root) for folder in SHARED for path in (root / folder).rglob("*")]
    return [
        f"{path}:{number}: {line.strip()}"
        for path in paths
        if path.suffix in SOURCE and not {game.id, "static"} & set(path.parts)
        if not path.name.startswith(f"{game.id}_")
        for number, line in enumerate((root / path).read_text("utf-8").splitlines(), 1)
        if name.search(line)
    ]


@pytest.mark.parametrize("game", GAMES.values(), ids=GAMES)
def test_no_service_command_or_shared_screen_names_a_game(game):
    assert mentions(game) == []


def test_a_mention_is_found_outside_the_games_own_folders_only(tmp_path):
    for name in ("services/match/replays.py", "web/src/games/castle_duel/index.ts"):
        (tmp_path / name).parent.mkdir(parents=True)
        (tmp_path / name).write_text('"castle_duel"\n# Castle Duel\nCastleDuelNarrator\ncastle\n')
    found = mentions(GAMES["castle_duel"], tmp_path)
    assert [line.split(": ")[0] for line in found] == [f"services/match/replays.py:{n}" for n in (1, 2, 3)]
