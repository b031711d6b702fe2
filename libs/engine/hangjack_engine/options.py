"""Checking a room's options, which are the table's and the game's in one object."""

from typing import Any

from pydantic import ValidationError
from pydantic_core import to_json

from hangjack_events.errors import Refusal, describe_problems
from hangjack_events.table import TableOptions
from hangjack_games.game import AnyGame
from hangjack_games.registry import GAMES


def game_named(game_id: str) -> AnyGame:
    if game_id not in GAMES:
        raise Refusal("unknown_game", f"There is no game {game_id!r}. Choose from: {', '.join(GAMES)}.")
    return GAMES[game_id]


def split_options(game: AnyGame, options: dict[str, Any]) -> tuple[TableOptions, dict[str, Any]]:
    for_table = {name: value for name, value in options.items() if name in TableOptions.model_fields}
    for_game = {name: value for name, value in options.items() if name not in for_table}
    try:
        table = TableOptions.model_validate({"turn_seconds": game.turn_seconds, **for_table}, strict=True)
        own = game.options_type.model_validate_json(to_json(for_game), strict=True)
    except ValidationError as error:
        raise Refusal("bad_options", f"Those options are not valid: {describe_problems(error)}.") from None
    if table.first_to and not any(len(set(game.sides(seats))) == 2 for seats in game.seat_counts):
        raise Refusal("bad_options", f"`first_to` needs a game of two sides, which {game.title} is not.")
    if table.same_screen:
        if not game.same_screen:
            raise Refusal("bad_options", f"{game.title} cannot be played on one screen.")
        table = table.model_copy(update={"turn_seconds": 0})
    return table, own.model_dump(mode="json")
