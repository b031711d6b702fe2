import pytest

from hangjack_clubs.clubs import events, rules
from hangjack_clubs.clubs.club import Club
from hangjack_events.errors import Refusal


def club_of(*members, needs_approval=False):
    """Ann is its founder."""
    founded = events.ClubFounded(by="ann", emblem="spade", colour="red", needs_approval=False)
    club = Club("c", founded, "Sunshine", "link")
    for member in members:
        rules.join(club, member)
    rules.configure(club, "ann", name=None, emblem=None, colour=None, needs_approval=needs_approval)
    return club


def refusal(club, rule, *arguments, **options):
    version = club.version
    with pytest.raises(Refusal) as refused:
        rule(club, *arguments, **options)
    assert club.version == version
    return refused.value.code


def test_an_organiser_has_no_power_over_one_who_has_served_longer():
    club = club_of("ben", "cy")
    rules.set_role(club, "ann", "cy", "organiser")
    rules.set_role(club, "cy", "ben", "organiser")
    assert club.people("organiser") == ["ann", "cy", "ben"]
    assert refusal(club, rules.set_role, "cy", "ann", "member") == "forbidden"
    assert refusal(club, rules.remove, "ben", "cy") == "forbidden"
    assert refusal(club, rules.close, "cy") == "forbidden"
    rules.remove(club, "cy", "ben")
    rules.leave(club, "ann")
    assert refusal(club, rules.leave, "cy") == "last_organiser"
    assert refusal(club, rules.set_role, "cy", "cy", "member") == "last_organiser"
    rules.close(club, "cy")
    assert refusal(club, rules.announce, "cy", "Hello") == "club_closed"


def test_leaving_first_is_no_way_around_a_removal():
    club = club_of("ben")
    rules.leave(club, "ben")
    rules.remove(club, "ann", "ben")
    rules.leave(club, "ben")
    rules.drop(club, "ben")
    assert refusal(club, rules.join, "ben") == "not_admitted"
    assert refusal(club, rules.remove, "ann", "stranger") == "not_found"
    rules.lift_bar(club, "ann", "ben")
    rules.join(club, "ben")
    assert club.status_of("ben") == "member"


def test_two_organisers_who_answer_one_request_differently_are_told():
    club = club_of(needs_approval=True)
    for user in ("ben", "ben", "cy"):
        rules.join(club, user)
    for _ in range(2):
        rules.answer(club, "ann", "ben", approve=True)
        rules.answer(club, "ann", "cy", approve=False)
    assert refusal(club, rules.answer, "ann", "ben", approve=False) == "not_found"
    assert refusal(club, rules.answer, "ann", "cy", approve=True) == "not_found"
    assert club.people("member", "waiting") == ["ben"]


def test_members_requests_and_one_persons_arrivals_are_limited():
    club = club_of(*map(str, range(rules.MAX_MEMBERS - 1)))
    assert refusal(club, rules.join, "late") == "limit_reached"
    club.needs_approval = True
    for number in range(rules.MAX_WAITING):
        rules.join(club, f"w{number}")
    assert refusal(club, rules.join, "late") == "limit_reached"
    assert refusal(club, rules.answer, "ann", "w0", approve=True) == "limit_reached"

    club = club_of()
    for _ in range(rules.MAX_ARRIVALS_A_USER):
        rules.join(club, "ben")
        rules.leave(club, "ben")
    assert refusal(club, rules.join, "ben") == "limit_reached"


def test_a_club_whose_stream_is_full_can_only_shrink_or_close():
    club = club_of("ben", "cy")
    while club.version < rules.MAX_ENTRIES:
        rules.announce(club, "ann", "Again")
    assert len(club.announcements) == rules.MAX_ANNOUNCEMENTS
    assert refusal(club, rules.join, "dee") == refusal(club, rules.announce, "ann", "Hi") == "limit_reached"
    rules.leave(club, "ben")
    rules.remove(club, "ann", "cy")
    rules.close(club, "ann")
    assert (club.is_closed, club.places, club.announcements) == (True, {}, {})


@pytest.mark.parametrize(
    ("guest", "account", "may_join_more", "outcome"),
    [
        ("organiser", "member", False, "organiser"),
        ("member", None, True, "member"),
        ("member", None, False, None),
        ("member", "barred", True, "barred"),
        ("waiting", "member", True, "member"),
        ("barred", None, False, "barred"),
        ("barred", "member", True, "member"),
    ],
)
def test_a_guests_place_follows_a_login(guest, account, may_join_more, outcome):
    club = club_of()
    for user, status in {"guest": guest, "account": account}.items():
        if status:
            club.places[user] = club.places["ann"]._replace(status=status)
    rules.pass_place(club, "guest", "account", may_join_more=may_join_more)
    assert club.status_of("account") == outcome
    assert club.status_of("guest") in (None, "barred")
