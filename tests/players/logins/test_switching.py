"""Logging in from a session that is someone else's."""

import asyncio

import pytest

from tests.players.steps import PASSWORD, close_code, departures


@pytest.mark.parametrize("way", ["password", "recovery"])
async def test_a_guest_who_logs_in_is_left_behind_once(api, stack, connect, way):
    account, guest, friend = await api.register(), await connect(stack), await connect(stack)
    await guest.ok("friend.add", user=friend.user)
    await friend.ok("friend.add", user=guest.user)

    def log_in(secret):
        if way == "recovery":
            return api.recover(account, secret, PASSWORD, guest.token)
        return api.post("auth/login", guest.token, username=account.username, password=secret)

    assert (await log_in("a wrong secret"))["status"] == 401
    assert await api.user_of(guest.token) == guest.user
    secret = account.code if way == "recovery" else PASSWORD
    answers = await asyncio.gather(log_in(secret), log_in(secret))
    assert [answer["user"]["id"] for answer in answers] == [account.user] * 2
    assert await departures(stack, guest.user) == [("players.user_left_behind", account.user)]
    assert await close_code(guest) == 4001
    assert (await friend.ok("friend.list"))["friends"] == []
    assert await friend.refused("friend.add", user=guest.user) == "not_found"


async def test_a_program_that_logs_in_to_a_second_account_keeps_its_first(api, stack):
    first, second = await api.register(), await api.register()
    answer = await api.post("auth/login", first.token, username=second.username, password=PASSWORD)
    assert answer["user"]["id"] == second.user
    assert await api.user_of(first.token) == first.user
    assert await departures(stack, first.user) == []
