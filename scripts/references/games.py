"""A page under docs/reference/games for each game, from its contract."""

from hangjack_events.model import type_name
from hangjack_games.game import AnyGame

from .fields import Fields
from .markdown import page
from .schemas import Schema, Schemas, described


def render(game: AnyGame) -> str:
    schemas = Schemas(
        [game.options_type, *game.move_types], [game.view_type, game.rules_type, *game.notice_types]
    )
    fields = Fields(schemas)

    def section(heading: str, reference: Schema) -> list[str]:
        return [heading, *fields.about(reference), *fields.of(reference)]

    blocks = [
        f"Its id is `{game.id}`, and its clock {game.turn_seconds} s by default. Seats count from 0.",
        *section("## Options", schemas.sent(game.options_type)),
        "Every game also takes the [room options](../requests.md#room-options).",
        "## Moves",
        "A move is an object with one of these as its `type`.",
    ]
    for move in game.move_types:
        blocks += section(f"### `{type_name(move)}`", schemas.sent(move))
    blocks += section("## The view", schemas.received(game.view_type))
    blocks += [
        "## An update's events",
        f"These are for animation. [The log's](../events.md#{game.id}) differ.",
    ]
    for notice in game.notice_types:
        blocks += section(f"### `{type_name(notice)}`", schemas.received(notice))
    blocks += ["## Counters", "A result has these for each seat.", *described(game.counters).values()]
    blocks += section("## Rules and content", schemas.received(game.rules_type))
    return page(game.title, *blocks, *fields.parts())
