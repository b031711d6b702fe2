import asyncio

from tests.support.sockets import query
from tests.support.waiting import async_wait_until


async def lists_of(socket):
    answer = await socket.ok("friend.list")
    return {
        name: [user["id"] for user in answer[name]]
        for name in ("friends", "incoming", "outgoing", "blocked")
        if answer[name]
    }


async def test_a_request_by_username_is_told_accepted_and_shows_who_is_online(api, stack, connect):
    account = await api.register()
    ann, ben = await connect(stack), await connect(stack, like=account)
    assert (await ann.ok("friend.add", username=account.username.upper()))["relation"] == "outgoing"
    told = await ben.frame(lambda frame: frame["type"] == "friend.changed")
    assert (told["user"]["id"], told["relation"]) == (ann.user, "incoming")
    assert await lists_of(ann) == {"outgoing": [ben.user]}
    assert await lists_of(ben) == {"incoming": [ann.user]}

    await ben.ok("friend.add", user=ann.user)

    async def is_online():
        [friend] = (await ann.ok("friend.list"))["friends"]
        return friend["online"]

    async def is_offline():
        return not await is_online()

    assert await is_online()
    await ben.close()
    await async_wait_until(is_offline)
    await ann.ok("friend.remove", user=ben.user)
    assert await lists_of(await connect(stack, like=account)) == {}


async def test_two_who_ask_each_other_at_once_are_friends(stack, connect):
    ann, ben = await connect(stack), await connect(stack)
    await asyncio.gather(ann.ok("friend.add", user=ben.user), ben.ok("friend.add", user=ann.user))
    assert [await lists_of(ann), await lists_of(ben)] == [{"friends": [ben.user]}, {"friends": [ann.user]}]


async def test_a_block_ends_the_friendship_and_hides_requests_without_telling(stack, connect):
    ann, pest = await connect(stack), await connect(stack)
    await ann.ok("friend.add", user=pest.user)
    await pest.ok("friend.add", user=ann.user)
    await ann.ok("user.block", user=pest.user)
    assert await lists_of(pest) == {}

    assert (await pest.ok("friend.add", user=ann.user))["relation"] == "outgoing"
    await pest.ok("user.unblock", user=ann.user)
    assert await lists_of(ann) == {"blocked": [pest.user]}
    assert not [frame for frame in ann.frames if frame.get("relation") == "incoming"]
    assert await ann.refused("friend.add", user=pest.user) == "blocked"

    await ann.ok("user.unblock", user=pest.user)
    assert await lists_of(ann) == {}


async def test_a_request_that_cannot_be_made_says_why(stack, connect):
    ann, ben = await connect(stack), await connect(stack)
    assert await ann.refused("friend.add", user=ann.user) == "bad_request"
    assert await ann.refused("friend.add") == "bad_request"
    assert await ann.refused("friend.add", user="nobody") == "not_found"
    assert await ann.refused("friend.add", username="no\0body'--") == "not_found"
    await query(
        stack,
        "WITH others AS (INSERT INTO players.users (id, name)"
        " SELECT $1::text || n, 'Other' FROM generate_series(1, 100) AS n RETURNING id)"
        " INSERT INTO players.relations SELECT $1, id, 'asked' FROM others",
        ann.user,
    )
    assert await ann.refused("friend.add", user=ben.user) == "limit_reached"


async def test_others_see_a_chosen_avatar(stack, connect):
    ann, ben = await connect(stack), await connect(stack)
    assert await ann.refused("user.set_avatar", avatar="../x") == "bad_request"
    await ann.ok("user.set_avatar", avatar="ibis")
    await ann.ok("user.rename", name="Ann")
    found = await ben.ok("user.lookup", users=[ann.user])
    assert [(user["id"], user["name"], user["avatar"]) for user in found["users"]] == [
        (ann.user, "Ann", "ibis")
    ]
