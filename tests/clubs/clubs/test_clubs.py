import pytest

from tests.clubs.clubs.steps import make_club, registered, roles


@pytest.fixture
async def organiser(http, stack, connect):
    return await registered(http, stack, connect)


async def test_a_registered_player_makes_a_club_and_a_guest_joins_by_its_link(stack, connect, organiser):
    guest = await connect(stack)
    assert await guest.refused("club.create", name="Mine") == "not_registered"
    club, _ = await make_club(organiser, guest, guest)
    assert await roles(guest, club) == {organiser.user: "organiser", guest.user: "member"}
    [mine] = (await guest.ok("club.mine"))["clubs"]
    assert (mine["club"], mine["members"]) == ({"club": club, "name": "Sunshine", "badge": "spade-red"}, 2)
    assert (await guest.ok("club.get", club=club))["invitation"] is None
