"""What a player may send."""

from typing import Literal

from pydantic import Field

from hangjack_events.model import Input


class Options(Input):
    """Ascent has no room options of its own."""


class ChooseNode(Input):
    type: Literal["choose_node"] = "choose_node"
    node: int


class PlayCard(Input):
    type: Literal["play"] = "play"
    card: int = Field(description="The `id` of a card in hand.")
    target: str | None = Field(
        default=None,
        max_length=8,
        description="An enemy's id, a player's (`p0` to `p3`), or null for a card that is not aimed.",
    )


class EndTurn(Input):
    type: Literal["end_turn"] = "end_turn"


class TakeCard(Input):
    type: Literal["take_card"] = "take_card"
    card: str = Field(max_length=40)


class SkipReward(Input):
    type: Literal["skip_reward"] = "skip_reward"


Move = ChooseNode | PlayCard | EndTurn | TakeCard | SkipReward
