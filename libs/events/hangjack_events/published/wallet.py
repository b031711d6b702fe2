from typing import Literal

from hangjack_events.model import Event


class IntermissionSet(Event):
    """A wallet has started, and says how long a table must pause between deals for the ad window."""

    type: Literal["wallet.intermission_set"] = "wallet.intermission_set"
    ms: int
