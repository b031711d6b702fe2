import asyncio

import pytest

from hangjack_clubs.clubs.streams import MAX_CLUBS_A_USER
from tests.clubs.clubs.steps import make_club, registered, roles
from tests.players.steps import PASSWORD, Api
from tests.stack.admin.steps import set_admin, tomorrow
from tests.support.sockets import query
from tests.support.waiting import async_wait_until


@pytest.fixture
async def organiser(http, stack, connect):
    return await registered(http, stack, connect)


@pytest.fixture
def api(http, stack):
    return Api(http, stack)


async def roles_become(member, club, wanted):
    async def match():
        answer = await member.ask("club.roster", club=club)
        return {one["user"]: one["role"] for one in answer.get("members", ())} == wanted

    await async_wait_until(match)


async def event_with(organiser, club, *entrants):
    fields = {"name": "Friday", "game": "psychic", "format": "swiss", "size": 8, "starts_at": tomorrow()}
    event = (await organiser.ok("tournament.create", club=club, **fields))["tournament"]
    for entrant in entrants:
        await entrant.ok("tournament.enter", tournament=event)
    return event


async def state_of(stack, event):
    [row] = await query(stack, "SELECT status, members FROM clubs.tournaments WHERE tournament = $1", event)
    return tuple(row)


async def test_a_registered_player_makes_a_club_and_a_guest_joins_by_its_link(api, stack, connect, organiser):
    guest = await connect(stack)
    assert await guest.refused("club.create", name="Mine") == "not_registered"
    made = [await organiser.ok("club.create", id="once", name="Sunshine") for _ in range(2)]
    assert made[0] == made[1]
    club, link = made[0]["club"], made[0]["invitation"]
    card = {"club": club, "name": "Sunshine", "badge": "spade-red"}
    preview = await api.get("clubs/preview", invitation=link)
    assert preview == {"club": card, "members": 1, "has_joined": False, "status": 200}

    await asyncio.gather(*(guest.ok("club.join", invitation=link) for _ in range(2)))
    await organiser.frame(lambda frame: frame["type"] == "club.changed")
    assert (await guest.ok("club.mine"))["clubs"] == [
        {"club": card, "role": "member", "members": 2, "requests": 0}
    ]
    assert (await guest.ok("club.get", club=club))["invitation"] is None

    async def online():
        return [one["online"] for one in (await organiser.ok("club.roster", club=club))["members"]]

    assert await online() == [True, True]
    await guest.ok("user.block", user=organiser.user)
    assert await online() == [True, False]


async def test_only_its_own_organisers_run_a_club_and_only_members_see_in(http, stack, connect, organiser):
    member, asking, rival = await connect(stack), await connect(stack), await registered(http, stack, connect)
    club, link = await make_club(organiser, member, asking, needs_approval=True)
    await make_club(rival)
    assert (await organiser.ok("club.roster", club=club))["waiting"] == [member.user, asking.user]
    await organiser.ok("club.answer", club=club, user=member.user, approve=True)
    await organiser.ok("club.announce", club=club, text="Friday at eight")
    [announcement] = (await member.ok("club.get", club=club))["announcements"]
    assert (await member.ok("club.roster", club=club))["waiting"] == []
    powers = {
        "club.configure": {"name": "Ours"},
        "club.replace_link": {},
        "club.answer": {"user": asking.user, "approve": True},
        "club.remove": {"user": organiser.user},
        "club.lift_bar": {"user": rival.user},
        "club.set_role": {"user": member.user, "role": "organiser"},
        "club.announce": {"text": "Off"},
        "club.retract": {"number": announcement["number"]},
        "club.close": {},
    }
    for person in (member, asking, rival):
        for name, fields in powers.items():
            assert await person.refused(name, club=club, **fields) == "not_organiser", name
    for person in (asking, rival):
        seen = await person.ok("club.get", club=club)
        assert (seen["waiting"], seen["announcements"], seen["invitation"]) == (person is asking, [], None)
        for name, fields in {
            "club.roster": {},
            "room.of_club": {},
            "room.create": {"game": "psychic"},
        }.items():
            assert await person.refused(name, club=club, **fields) == "members_only"
        assert await person.refused("chat.send", room=club, channel="club", text="Hi") == "members_only"
    stream = str(await query(stack, "SELECT data FROM clubs.club_log WHERE club = $1", club))
    assert member.user in stream
    assert not [secret for secret in ("Sunshine", "Friday", link) if secret in stream]


async def test_removal_leaving_and_closing_reach_the_clubs_events(stack, connect, organiser):
    removed, leaver, stayer = [await connect(stack) for _ in range(3)]
    club, old = await make_club(organiser, removed, leaver, stayer)
    event = await event_with(organiser, club, removed, leaver, stayer)
    await organiser.ok("club.remove", club=club, user=removed.user, replace_link=True)
    await leaver.ok("club.leave", club=club)
    assert await state_of(stack, event) == ("open", [stayer.user])

    new = (await organiser.ok("club.get", club=club))["invitation"]
    assert await leaver.refused("club.join", invitation=old) == "no_such_invitation"
    assert await removed.refused("club.join", invitation=new) == "not_admitted"
    assert (await organiser.ok("club.roster", club=club))["barred"] == [removed.user]

    since = len(stayer.frames)
    await organiser.ok("club.close", club=club)
    await stayer.frame(lambda frame: frame["type"] == "club.changed", since=since)
    assert (await state_of(stack, event))[0] == "cancelled"
    assert (await stayer.ok("club.mine"))["clubs"] == []
    assert await leaver.refused("club.join", invitation=new) == "no_such_invitation"


async def test_joins_that_race_cannot_pass_the_limit_on_a_users_clubs(http, stack, connect, organiser):
    other = await registered(http, stack, connect)
    for _ in range(MAX_CLUBS_A_USER - 1):
        await make_club(other)
    links = [(await make_club(organiser))[1] for _ in range(3)]
    answers = await asyncio.gather(*(other.ask("club.join", invitation=link) for link in links))
    assert sorted(answer.get("code", "ok") for answer in answers) == ["limit_reached", "limit_reached", "ok"]
    assert await other.refused("club.create", name="More") == "limit_reached"


async def test_a_guest_who_logs_in_keeps_their_membership_entry_and_season(
    api, http, stack, connect, organiser
):
    guest, own = await connect(stack), await registered(http, stack, connect)
    club, _ = await make_club(organiser, guest)
    event = await event_with(organiser, club, guest)
    won = "INSERT INTO clubs.season_results VALUES ($1, $2, $1, 'Dry', true, 3, 3, 0, 3, 0, '{}')"
    await query(stack, won, club, guest.user)
    await api.post("auth/login", guest.token, username=own.account.username, password=PASSWORD)
    await roles_become(own, club, {organiser.user: "organiser", own.user: "member"})
    assert await state_of(stack, event) == ("open", [own.user])
    [row] = (await own.ok("club.season", club=club, season="Dry"))["rows"]
    assert (row["user"], row["won"], row["titles"]) == (own.user, 3, 1)


async def test_a_club_outlives_its_organisers_and_their_words_do_not(api, http, stack, connect, organiser):
    guest, heir, admin = await connect(stack), *[await registered(http, stack, connect) for _ in range(2)]
    club, _ = await make_club(organiser, guest, heir)
    await organiser.ok("club.announce", club=club, text="Call me on 555")
    pages = [await api.get("account/data", organiser.token)]
    while pages[-1]["next"]:
        pages.append(await api.get("account/data", organiser.token, after=pages[-1]["next"]))
    [own] = [page["sections"] for page in pages if "clubs" in page["sections"]]
    assert own["clubs"] == [{"club": club, "name": "Sunshine", "status": "organiser"}]
    assert [one["text"] for one in own["club_announcements"]] == ["Call me on 555"]

    assert (await api.post("account/erase", organiser.token, password=PASSWORD))["status"] == 200
    await roles_become(guest, club, {heir.user: "organiser", guest.user: "member"})
    assert await query(stack, "SELECT FROM clubs.announcements WHERE club = $1", club) == []

    await set_admin(stack, admin.user)
    await admin.ok("admin.ban", user=heir.user, reason="Abuse")
    await roles_become(guest, club, {guest.user: "organiser"})

    async def closed():
        found = await admin.ok("club.get", club=club)
        return found["closed"] and found

    await api.post("account/erase", guest.token)
    assert (await async_wait_until(closed))["club"]["name"] == "Former club"


async def test_an_admin_finds_renames_and_closes_a_club(http, stack, connect, organiser):
    admin, member = await registered(http, stack, connect), await connect(stack)
    await set_admin(stack, admin.user)
    club, link = await make_club(organiser, member, name=f"Rude {member.user}")
    for text in (f"DE {member.user}", club, f"{stack.url}/clubs/join/{link}", organiser.user):
        [found] = (await admin.ok("admin.find_clubs", text=text))["clubs"]
        assert (found["club"]["club"], found["members"], found["organisers"]) == (club, 2, [organiser.user])
    await admin.ok("admin.rename_club", club=club, name="Polite", reason="Its name")
    await admin.ok("admin.close_club", club=club, reason="Its chat")
    assert await admin.refused("admin.close_club", club=club, reason="Again") == "no_change"
    seen = await member.ok("club.get", club=club)
    assert (seen["club"]["name"], seen["closed"], seen["role"]) == ("Polite", True, None)
    logged = (await admin.ok("admin.audit", user=organiser.user))["entries"]
    assert [(one["action"], one["target"], one["admin"], one["reason"]) for one in logged] == [
        ("close_club", club, admin.user, "Its chat"),
        ("rename_club", club, admin.user, "Its name"),
    ]


async def test_members_see_and_join_a_table_opened_for_the_club_and_its_rematch(stack, connect, organiser):
    host, member = await connect(stack), await connect(stack)
    club, _ = await make_club(organiser, host, member)
    await host.ok("room.create", game="psychic")
    room = (await host.ok("room.create", game="psychic", club=club))["room"]

    async def listed():
        return (await organiser.ok("room.of_club", club=club))["rooms"]

    [table] = await listed()
    await member.ok("room.join", code=table["code"])
    await host.ok("room.start", room=room)
    await member.update(room)
    assert [(one["room"], one["status"]) for one in await listed()] == [(room, "playing")]
    await member.ok("room.resign", room=room)
    rematch = await host.ok("room.rematch", room=room)
    assert [one["room"] for one in await listed()] == [rematch["room"]]
    await organiser.ok("club.remove", club=club, user=host.user)
    assert await listed() == []
    assert await roles(member, club) == {organiser.user: "organiser", member.user: "member"}
