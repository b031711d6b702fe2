"""What a seat is told of each event, to animate it."""

from typing import Literal, assert_never, get_args

from hangjack_events.model import Model
from hangjack_games.ascent.events import AscentEvent, CardsDrawn, PileShuffled, PublicEvent, UnsentEvent


class Shuffled(Model):
    type: Literal["shuffled"] = "shuffled"
    seat: int


class Drew(Model):
    type: Literal["drew"] = "drew"
    seat: int
    count: int


NOTICE_TYPES: tuple[type[Model], ...] = (*get_args(PublicEvent), Shuffled, Drew)


def redact(event: AscentEvent, _seat: int | None) -> Model | None:
    if isinstance(event, PileShuffled):
        return Shuffled(seat=event.seat)
    if isinstance(event, CardsDrawn):
        return Drew(seat=event.seat, count=len(event.cards))
    if event.type == "status_changed" and not event.change:
        return None
    if isinstance(event, PublicEvent):
        return event
    if isinstance(event, UnsentEvent):
        return None
    assert_never(event)
