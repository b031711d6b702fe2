"""Every game by its id."""

import importlib
import pkgutil
from pathlib import Path

import hangjack_games
from hangjack_games.game import AnyGame

GAMES: dict[str, AnyGame] = {
    module.name: importlib.import_module(f"hangjack_games.{module.name}").GAME
    for module in pkgutil.iter_modules(hangjack_games.__path__)
    if module.ispkg
}


def games_in_order() -> list[AnyGame]:
    return sorted(GAMES.values(), key=lambda game: game.order)


def files_named(name: str) -> list[Path]:
    """Find the file of this name, such as `goals.toml`, in each game's folder that has one."""
    paths = (Path(__file__).parent / game.id / name for game in games_in_order())
    return [path for path in paths if path.exists()]
