"""A club's state is folded from its stream."""

from collections import Counter
from typing import Literal, NamedTuple

from hangjack_clubs.clubs import events

ClubStatus = Literal["organiser", "member", "waiting", "barred"]
ROLES: tuple[ClubStatus, ...] = ("organiser", "member")


class ClubPlace(NamedTuple):
    status: ClubStatus
    #: This entry of the stream gave the person their status, so a lower one has had it longer.
    seq: int


class Club:
    def __init__(self, club_id: str, founded: events.ClubFounded, name: str, invitation: str) -> None:
        self.id = club_id
        #: These two come from the club's row, since they are not in its stream.
        self.name, self.invitation = name, invitation
        self.version = 1
        self.founder = founded.by
        self.emblem, self.colour, self.needs_approval = founded.emblem, founded.colour, founded.needs_approval
        self.is_closed = False
        self.places = {founded.by: ClubPlace("organiser", 1)}
        #: This counts each person's joins and requests to join.
        self.arrivals: Counter[str] = Counter()
        #: Each announcement's author is under its number, oldest first.
        self.announcements: dict[int, str] = {}
        self.unsaved: list[events.ClubEntry] = []
        self.unsaved_texts: dict[int, str] = {}

    def record(self, event: events.ClubEntry) -> None:
        self.apply(event)
        self.unsaved.append(event)

    def apply(self, event: events.ClubEntry) -> None:
        self.version += 1
        match event:
            case events.ClubConfigured():
                self.emblem, self.colour = event.emblem, event.colour
                self.needs_approval = event.needs_approval
            case events.JoinRequested(user=user):
                self.places[user] = ClubPlace("waiting", self.version)
                self.arrivals[user] += 1
            case events.MemberJoined(user=user):
                self.arrivals[user] += user not in self.places
                self.places[user] = ClubPlace("member", self.version)
            case events.RoleSet(user=user, role=role):
                self.places[user] = ClubPlace(role, self.version)
            case events.PersonBarred(user=user):
                self.places[user] = ClubPlace("barred", self.version)
            case events.PersonLeft(user=user) | events.BarLifted(user=user):
                del self.places[user]
            case events.PlacePassed(user=user, successor=successor):
                self.places[successor] = self.places.pop(user)
            case events.AnnouncementPosted(by=by):
                self.announcements[self.version] = by
            case events.AnnouncementRetracted(number=number):
                del self.announcements[number]
            case events.ClubClosed():
                self.is_closed, self.places, self.announcements = True, {}, {}

    def status_of(self, user: str) -> ClubStatus | None:
        return self.places[user].status if user in self.places else None

    def people(self, *statuses: ClubStatus) -> list[str]:
        """Whoever has had their status longest comes first."""
        found = [user for user, place in self.places.items() if place.status in statuses]
        return sorted(found, key=lambda user: self.places[user].seq)
