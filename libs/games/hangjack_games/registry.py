"""Every game by its id."""

import importlib
import pkgutil

import hangjack_games
from hangjack_games.game import AnyGame

GAMES: dict[str, AnyGame] = {
    module.name: importlib.import_module(f"hangjack_games.{module.name}").GAME
    for module in pkgutil.iter_modules(hangjack_games.__path__)
    if module.ispkg
}
