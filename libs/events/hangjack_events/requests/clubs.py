"""Clubs, their members and their organisers."""

from typing import Annotated, Literal

from pydantic import Field

from hangjack_events.fields import ID_PATTERN
from hangjack_events.model import Model

ClubId = Annotated[str, Field(pattern=ID_PATTERN)]
ClubRole = Literal["member", "organiser"]


class ClubCard(Model):
    """This is all that anyone outside a club may learn of it."""

    club: str
    name: str
    badge: str
