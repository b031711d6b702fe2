"""Each request is sent again as by a client that never saw the first answer."""

import asyncio

from tests.players.steps import PASSWORD, fresh_username
from tests.support.sockets import query

NEW_PASSWORD = "doubles with slight pepper"


async def test_a_guest_finishes_registering_with_the_token_that_it_replaced(api):
    guest = await api.guest()
    lost = await api.register(guest.token)
    assert (await api.get("auth/me", guest.token))["lockout"]["username"] == lost.username
    for username, password in [(fresh_username(), PASSWORD), (lost.username, "not that password")]:
        refused = await api.post("auth/register", guest.token, username=username, password=password)
        assert (refused["code"], lost.username in refused["message"]) == ("already_registered", True)

    again = await api.register(guest.token, lost.username)
    assert await api.user_of(again.token) == guest.user
    assert (await api.recover(again, again.code, NEW_PASSWORD))["status"] == 200
    assert (await api.recover(again, lost.code, PASSWORD))["status"] == 401
    assert (await api.get("auth/me", guest.token))["lockout"] is None


async def test_either_answer_to_a_double_tap_on_register_is_good(api):
    for shown in (0, 1):
        guest, username = await api.guest(), fresh_username()
        answers = await asyncio.gather(*(api.register(guest.token, username) for _ in range(2)))
        assert await api.user_of(answers[shown].token) == guest.user
        assert (await api.recover(answers[shown], answers[shown].code, NEW_PASSWORD))["status"] == 200


async def test_registering_is_no_way_to_guess_a_password_or_to_lose_a_guest(api, stack):
    account, guest = await api.register(), await api.guest()

    async def code_for(token, password=PASSWORD):
        answer = await api.post("auth/register", token, username=account.username, password=password)
        return answer.get("code")

    assert await code_for(None) is None
    assert await code_for(guest.token) == "username_taken"
    guesses = await asyncio.gather(*(code_for(None, f"guess no. {n}") for n in range(11)))
    assert sorted(guesses) == ["rate_limited"] + ["username_taken"] * 10
    sql = "UPDATE players.issued_codes SET at = now() - interval '25 hours' WHERE user_id = $1"
    await query(stack, sql, account.user)
    assert await code_for(None) == "username_taken"


async def test_a_recovery_can_be_repeated_but_its_code_sets_no_other_password(api):
    account = await api.register()
    answers = await asyncio.gather(*(api.recover(account, account.code, NEW_PASSWORD) for _ in range(2)))
    answers.append(await api.recover(account, account.code, NEW_PASSWORD))
    assert [await api.user_of(answer["token"]) for answer in answers] == [account.user] * 3
    assert (await api.recover(account, account.code, "a thief's password"))["status"] == 401
    assert (await api.recover(account, answers[-1]["recovery_code"], PASSWORD))["status"] == 200
    assert (await api.recover(account, answers[0]["recovery_code"], NEW_PASSWORD))["status"] == 401
