"""House rules, and the values that they resolve to."""

from collections.abc import Sequence
from typing import Literal

from pydantic import Field

from hangjack_events.model import Input, Model
from hangjack_games.choices import Choice, labelled
from hangjack_games.game import ContentFile

Preset = Literal["trinidad", "tournament", "tobago"]


class Options(Input):
    preset: Preset = Field(
        default="trinidad",
        title="Rules",
        description="Tournament: Game is worth 2, and a tie gives it to the non-dealers. "
        "Tobago: a kicked two scores 2, and a six nothing.",
        json_schema_extra=labelled(
            Choice("trinidad", "Trinidad", "A kicked ace scores 1, a six 2 and a jack 3."),
            Choice("tournament", "Tournament", "Game is worth 2, and a tie gives it to the non-dealers."),
            Choice("tobago", "Tobago", "A kicked two scores 2, and a six nothing."),
        ),
    )
    target: Literal[14, 7] = Field(default=14, title="Points to win")
    undertrumping: bool = Field(
        default=False, title="Allow undertrumping", description="A trump may be played under a higher one."
    )
    give_winning_point: bool = Field(
        default=False,
        title="Dealer may give the winning point",
        description="Otherwise a beg for the winning point forces a run.",
    )


class Rules(Model):
    preset: Preset
    target: int
    kick_points: dict[str, int] = Field(description="What a kicked card scores, by rank.")
    hang_jack_points: int
    game_points: int = Field(description="What Game is worth.")
    tied_game_to_non_dealers: bool
    undertrumping: bool
    give_winning_point: bool


def configure(options: Options, _content: Sequence[ContentFile] = ()) -> Rules:
    tournament = options.preset == "tournament"
    return Rules(
        preset=options.preset,
        target=options.target,
        kick_points={"A": 1, "2" if options.preset == "tobago" else "6": 2, "J": 3},
        hang_jack_points=3,
        game_points=2 if tournament else 1,
        tied_game_to_non_dealers=tournament,
        undertrumping=options.undertrumping,
        give_winning_point=options.give_winning_point,
    )
