"""The rules of a club. Each function records events on the club or raises a `Refusal`."""

import secrets

from hangjack_clubs.clubs import events
from hangjack_clubs.clubs.club import ROLES, Club, ClubStatus
from hangjack_events.errors import Refusal
from hangjack_events.requests.clubs import ClubRole

MAX_MEMBERS = 500
MAX_WAITING = 300
MAX_ANNOUNCEMENTS = 20
#: Past this a club can only shrink or close, which takes a bounded number of entries more.
MAX_ENTRIES = 20_000
#: One person's coming and going must not use up the club's stream.
MAX_ARRIVALS_A_USER = 20
INVITATION_BYTES = 10
ERASED_NAME = "Former club"

#: A guest's place passes to their account unless the account's own comes as early in this list.
_PRECEDENCE: list[ClubStatus | None] = ["organiser", "member", "barred", "waiting", None]


def new_invitation() -> str:
    return secrets.token_hex(INVITATION_BYTES)


def not_a_member() -> Refusal:
    return Refusal("members_only", "That is for the club's members. Ask an organiser for its link.")


def require_organiser(club: Club, user: str) -> None:
    if club.is_closed:
        raise Refusal("club_closed", "This club has closed.")
    if club.status_of(user) != "organiser":
        raise Refusal("not_organiser", "Only an organiser of this club can do that.")


def _require_room_in_stream(club: Club) -> None:
    if club.version >= MAX_ENTRIES:
        raise Refusal("limit_reached", f"This club has had {MAX_ENTRIES:,} changes, which is the most.")


def _require_seniority(club: Club, organiser: str, other: str) -> None:
    """Or someone who was asked to help could take the club from its founder."""
    if club.status_of(other) == "organiser" and club.places[other].seq < club.places[organiser].seq:
        raise Refusal(
            "forbidden", "They have been an organiser for longer than you, so only they can do that."
        )


def _require_another_organiser(club: Club, user: str) -> None:
    if club.people("organiser") == [user]:
        raise Refusal(
            "last_organiser", "You are the only organiser. Appoint another first, or close the club."
        )


def _admit(club: Club, user: str, by: str | None) -> None:
    _require_room_in_stream(club)
    if len(club.people(*ROLES)) >= MAX_MEMBERS:
        raise Refusal("limit_reached", f"This club has {MAX_MEMBERS} members, which is the most.")
    club.record(events.MemberJoined(user=user, by=by))


def join(club: Club, user: str) -> None:
    status = club.status_of(user)
    if status == "barred":
        raise Refusal("not_admitted", "You were removed from this club. Only an organiser can let you back.")
    if status in ROLES or (status and club.needs_approval):
        return
    if not status and club.arrivals[user] >= MAX_ARRIVALS_A_USER:
        raise Refusal("limit_reached", f"You have used this club's link {MAX_ARRIVALS_A_USER} times already.")
    if not club.needs_approval:
        _admit(club, user, None)
    elif len(club.people("waiting")) >= MAX_WAITING:
        raise Refusal("limit_reached", f"{MAX_WAITING} people are waiting to join already. Try again later.")
    else:
        _require_room_in_stream(club)
        club.record(events.JoinRequested(user=user))


def leave(club: Club, user: str) -> None:
    if club.status_of(user) not in (None, "barred"):
        _require_another_organiser(club, user)
        club.record(events.PersonLeft(user=user, reason="chose"))


def answer(club: Club, by: str, user: str, *, approve: bool) -> None:
    require_organiser(club, by)
    status = club.status_of(user)
    if status == "waiting" and approve:
        _admit(club, user, by)
    elif status == "waiting":
        club.record(events.PersonLeft(user=user, by=by, reason="declined"))
    elif approve != (status in ROLES):
        raise Refusal("not_found", "That request was withdrawn, or another organiser has answered it.")


def remove(club: Club, by: str, user: str) -> None:
    """Someone who has just left can still be barred, or leaving first would be a way to come back."""
    require_organiser(club, by)
    if user == by:
        raise Refusal("bad_request", "You cannot remove yourself. Leave the club instead.")
    if user not in club.places:
        if user not in club.arrivals:
            raise Refusal("not_found", "That player is not in this club.")
        _require_room_in_stream(club)
    _require_seniority(club, by, user)
    if club.status_of(user) != "barred":
        club.record(events.PersonBarred(user=user, by=by))


def lift_bar(club: Club, by: str, user: str) -> None:
    require_organiser(club, by)
    if club.status_of(user) == "barred":
        club.record(events.BarLifted(user=user, by=by))


def set_role(club: Club, by: str, user: str, role: ClubRole) -> None:
    require_organiser(club, by)
    if club.status_of(user) not in ROLES:
        raise Refusal("not_found", "That player is not in this club.")
    if club.status_of(user) != role:
        _require_seniority(club, by, user)
        _require_another_organiser(club, user)
        _require_room_in_stream(club)
        club.record(events.RoleSet(user=user, by=by, role=role))


def configure(
    club: Club,
    by: str,
    *,
    name: str | None,
    emblem: str | None,
    colour: str | None,
    needs_approval: bool | None,
) -> None:
    require_organiser(club, by)
    _require_room_in_stream(club)
    rename(club, by, name or club.name)
    emblem, colour = emblem or club.emblem, colour or club.colour
    needs_approval = club.needs_approval if needs_approval is None else needs_approval
    if (emblem, colour, needs_approval) != (club.emblem, club.colour, club.needs_approval):
        club.record(events.ClubConfigured(by=by, emblem=emblem, colour=colour, needs_approval=needs_approval))


def rename(club: Club, by: str | None, name: str) -> None:
    if name != club.name:
        club.name = name
        club.record(events.ClubRenamed(by=by))


def replace_link(club: Club, by: str) -> None:
    require_organiser(club, by)
    _require_room_in_stream(club)
    club.invitation = new_invitation()
    club.record(events.LinkReplaced(by=by))


def announce(club: Club, by: str, text: str) -> None:
    require_organiser(club, by)
    _require_room_in_stream(club)
    if len(club.announcements) >= MAX_ANNOUNCEMENTS:
        club.record(events.AnnouncementRetracted(number=min(club.announcements)))
    club.record(events.AnnouncementPosted(by=by))
    club.unsaved_texts[club.version] = text


def retract(club: Club, by: str, number: int) -> None:
    require_organiser(club, by)
    if number in club.announcements:
        club.record(events.AnnouncementRetracted(number=number, by=by))


def close(club: Club, by: str) -> None:
    require_organiser(club, by)
    if club.people("organiser")[0] != by:
        raise Refusal("forbidden", "Only the longest-serving organiser can close the club.")
    club.record(events.ClubClosed(by=by))


def drop(club: Club, user: str, successor: str | None = None) -> None:
    """The account can no longer play. A bar stays, since a ban can be lifted."""
    if club.status_of(user) not in (None, "barred"):
        club.record(events.PersonLeft(user=user, reason="gone", successor=successor))


def erase(club: Club, user: str) -> None:
    if club.people(*ROLES) == [user]:
        rename(club, None, ERASED_NAME)  # The club is about to close, and its name may be their own.
    drop(club, user)
    if user in club.places:
        club.record(events.BarLifted(user=user))
    for number in [number for number, author in club.announcements.items() if author == user]:
        club.record(events.AnnouncementRetracted(number=number))


def pass_place(club: Club, guest: str, account: str, *, may_join_more: bool) -> None:
    """A bar passes on too, and an account that has one keeps it."""
    old, own = club.status_of(guest), club.status_of(account)
    is_better = own != "barred" and _PRECEDENCE.index(old) < _PRECEDENCE.index(own)
    if is_better and (may_join_more or own or old == "barred"):
        club.record(events.PlacePassed(user=guest, successor=account))
    else:
        drop(club, guest, account)


def replace_last_organiser(club: Club, registered: set[str]) -> None:
    """The longest-standing member takes over, a registered one if possible. With none, the club closes."""
    if club.is_closed or club.people("organiser"):
        return
    if members := club.people("member"):
        heir = next((user for user in members if user in registered), members[0])
        club.record(events.RoleSet(user=heir, role="organiser"))
    else:
        club.record(events.ClubClosed(by=None))
