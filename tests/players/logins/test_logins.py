import asyncio
import hashlib
from collections import Counter

from tests.players.steps import PASSWORD, close_code, fresh_username
from tests.support.sockets import query, start_match

NEW_PASSWORD = "doubles with slight pepper"


async def test_an_account_logs_in_whatever_the_case_and_stores_no_secret(api, stack):
    account = await api.register(username=fresh_username("Anansi"))
    answer = await api.log_in(account.username.upper())
    assert (answer["user"]["id"], answer["user"]["name"]) == (account.user, account.username)
    assert await api.user_of(answer["token"]) == account.user

    wrong, unknown = await api.log_in(account.username, "not the one"), await api.log_in("no\0body")
    assert wrong == unknown
    assert wrong["status"] == 401

    [stored] = await query(stack, "SELECT * FROM players.credentials WHERE user_id = $1", account.user)
    assert stored["password_hash"].startswith("$argon2id$")
    assert account.code.replace("-", "").encode() not in stored["recovery_hash"]
    sessions = await query(stack, "SELECT token_hash FROM players.sessions WHERE user_id = $1", account.user)
    assert {row["token_hash"] for row in sessions} == {
        hashlib.sha256(token.encode()).digest() for token in (account.token, answer["token"])
    }


async def test_look_alike_names_registered_at_once_make_one_account(api):
    name = fresh_username("ola")
    forms = [name, name.upper(), name.replace("o", "\u043e"), name.replace("l", "I")]
    answers = await asyncio.gather(
        *(api.post("auth/register", username=form, password=PASSWORD) for form in forms)
    )
    assert Counter(answer.get("code") for answer in answers) == {None: 1, "username_taken": 3}


async def test_a_weak_password_is_refused_with_the_rule(api):
    name = fresh_username()
    for password, rule in [("short", "at least 8"), (name.upper(), "same as the username")]:
        assert rule in (await api.post("auth/register", username=name, password=password))["message"]


async def test_a_guest_who_registers_keeps_their_name_seat_and_socket(api, stack, connect):
    guest = await connect(stack)
    await guest.ok("user.rename", name="Tanty Merle")
    room = await start_match("psychic", guest, bots=1)
    taken = await api.register()
    refused = await api.post("auth/register", guest.token, username=taken.username, password=PASSWORD)
    assert refused["code"] == "username_taken"

    account = await api.register(guest.token)
    assert account.user == guest.user
    assert await api.user_of(guest.token) is None
    await guest.move(room)
    elsewhere = await connect(stack, like=await api.another_session(account))
    await elsewhere.ok("room.watch", room=room)
    assert (await elsewhere.update(room))["seat"] == 0
    profile = await elsewhere.ok("user.profile", user=guest.user)
    assert (profile["user"]["name"], profile["username"]) == ("Tanty Merle", account.username)

    again = await api.post("auth/register", account.token, username=fresh_username(), password=PASSWORD)
    assert again["code"] == "already_registered"


async def test_guessing_is_cut_off_until_the_owner_recovers(api):
    account = await api.register()
    guesses = await asyncio.gather(*(api.log_in(account.username, f"guess {n}") for n in range(13)))
    assert Counter(answer["status"] for answer in guesses) == {401: 10, 429: 3}
    assert "Try again in 15 min" in (await api.log_in(account.username))["message"]
    recovered = await api.post(
        "auth/recover", username=account.username, recovery_code=account.code, new_password=NEW_PASSWORD
    )
    assert await api.user_of(recovered["token"]) == account.user
    assert (await api.log_in(account.username, NEW_PASSWORD))["status"] == 200


async def test_a_lock_ends_with_its_time(api, stack):
    account = await api.register()
    await asyncio.gather(*(api.log_in(account.username, f"guess {n}") for n in range(10)))
    assert (await api.log_in(account.username))["status"] == 429
    await query(stack, "UPDATE players.attempts SET ends_at = now() WHERE count = 10")
    assert (await api.log_in(account.username))["status"] == 200


async def test_changing_the_password_ends_the_other_sessions(api, stack, connect):
    account = await api.register()
    other = await connect(stack, like=await api.another_session(account))
    wrong = await api.post("account/password", account.token, password="a guess", new_password=NEW_PASSWORD)
    assert wrong["status"] == 403

    await api.post("account/password", account.token, password=PASSWORD, new_password=NEW_PASSWORD)
    assert await close_code(other) == 4001
    again = await api.post("account/password", account.token, password=PASSWORD, new_password=NEW_PASSWORD)
    assert again["status"] == 200
    assert await api.user_of(account.token) == account.user
    assert (await api.log_in(account.username))["status"] == 401
    assert (await api.log_in(account.username, NEW_PASSWORD))["status"] == 200


async def test_a_recovery_code_works_once_and_ends_every_session(api, stack, connect):
    account = await api.register()
    socket = await connect(stack, like=account)

    sloppy = account.code.lower().replace("-", " ")
    passwords = [NEW_PASSWORD, "another password"]
    answers = await asyncio.gather(*(api.recover(account, sloppy, password) for password in passwords))
    (used, password), (refused, _) = sorted(
        zip(answers, passwords, strict=True), key=lambda a: a[0]["status"]
    )
    assert (used["status"], refused["status"]) == (200, 401)
    assert await close_code(socket) == 4001

    renewed = await api.post("account/recovery-code", used["token"], password=password)
    assert (await api.recover(account, used["recovery_code"], PASSWORD))["status"] == 401
    assert (await api.recover(account, renewed["recovery_code"], PASSWORD))["status"] == 200


async def test_logging_out_here_or_everywhere_closes_those_sockets(api, stack, connect):
    account = await api.register()
    first, second, third = [await connect(stack, like=await api.another_session(account)) for _ in range(3)]
    await api.post("auth/logout", first.token)
    assert await close_code(first) == 4001
    await second.ok("friend.list")

    await api.post("auth/logout", second.token, everywhere=True)
    assert [await close_code(second), await close_code(third)] == [4001, 4001]
    assert await api.user_of(account.token) is None


async def test_facebook_is_not_offered_unless_it_is_set_up(api):
    assert (await api.get("account"))["facebook_offered"] is False
    assert (await api.get("auth/facebook"))["status"] == 404
