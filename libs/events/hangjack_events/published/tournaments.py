from typing import Literal

from hangjack_events.model import Event


class TournamentFinished(Event):
    """Published once the prizes are paid."""

    type: Literal["lobby.tournament_finished"] = "lobby.tournament_finished"
    tournament: str
    name: str
    game: str
    entrants: tuple[str, ...]
    #: Those who earn the trophy. Empty if a computer team won.
    champions: tuple[str, ...]
    paid: dict[str, int]
