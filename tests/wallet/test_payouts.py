"""Stakes, rewards and tournament pools, with the default economy."""

import asyncio

import pytest

from hangjack_events.errors import Refusal
from hangjack_events.published.match import RoomVoided
from hangjack_events.published.players import UserCreated
from hangjack_events.published.progress import AwardEarned, LevelReached, ObjectiveCompleted
from hangjack_events.requests.stakes import CheckFunds, HoldFee, HoldStakes, PayPrizes, RefundFee, RefundPool
from hangjack_events.requests.wallet import GetEarnings, GetStatement
from hangjack_wallet.grants import pay_grants
from tests.wallet.bank import ended, new_id, seats_of

pytestmark = pytest.mark.asyncio(loop_scope="module")

# An instant match earns no reward, which leaves the stakes alone to be seen.
INSTANT = {"pace": "instant"}


async def test_stakes_are_held_from_all_or_none(bank, users):
    await bank.leave_with(users[1], 99)
    hold = HoldStakes(room=new_id(), lounge="rum_shop", seats=seats_of(users))
    assert (await bank.ask(CheckFunds(lounge="rum_shop", users=users))).short == [users[1]]
    assert (await bank.ask(hold)).short == [users[1]]
    assert await bank.balances(*users) == [1000, 99, 1000, 1000]

    await bank.leave_with(users[1], 100)
    assert [funds.short for funds in await asyncio.gather(bank.ask(hold), bank.ask(hold))] == [[], []]
    assert await bank.balances(*users) == [900, 0, 900, 900]
    with pytest.raises(Refusal, match="already used"):
        await bank.ask(hold.model_copy(update={"seats": hold.seats[::-1]}))


async def test_the_same_coins_cannot_back_two_tables(bank, users):
    holds = [
        HoldStakes(room=new_id(), lounge="captains_deck", seats=seats_of(s)) for s in (users, users[::-1])
    ]
    assert sorted(len(funds.short) for funds in await asyncio.gather(*map(bank.ask, holds))) == [0, 4]


@pytest.mark.parametrize(
    ("result", "gains"),
    [
        ({"reason": "won", "winners": (0, 2)}, [100, -100, 100, -100]),
        ({"reason": "won", "winners": (0,), "left": (2,)}, [300, -100, -100, -100]),
        ({"reason": "draw"}, [0, 0, 0, 0]),
        ({"reason": "draw", "left": (1,)}, [34, -100, 33, 33]),
        ({"reason": "abandoned"}, [0, 0, 0, 0]),
        ({"reason": "abandoned", "left": (0, 1, 2, 3)}, [-100, -100, -100, -100]),
    ],
)
async def test_a_pot_is_shared_once(bank, users, result, gains):
    event = ended(users, room=await bank.stake(users), options=INSTANT, **result)
    await bank.hear(event, event)
    await bank.hear(event, RoomVoided(room=event.room))
    assert await bank.gains(*users) == gains


async def test_a_void_room_refunds(bank, users):
    await bank.hear(RoomVoided(room=await bank.stake([users[0], None])))
    assert await bank.lines(users[0]) == [
        ("Rum Shop: stake", -100),
        ("Rum Shop: stake returned, the match was called off", 100),
    ]


async def test_only_winnings_from_computers_are_capped_and_only_for_the_day(bank, users):
    async def win(seats, lounge, days_later=0):
        [before] = await bank.balances(users[0])
        event = ended(
            seats, room=await bank.stake(seats, lounge), options=INSTANT, winners=(0, 2)[: len(seats) // 2]
        )
        await bank.hear(event, days_later=days_later)
        return (await bank.balances(users[0]))[0] - before

    assert await win([users[0], None], "rum_shop") == 100
    assert await win([users[0], None], "captains_deck") == 900
    assert "less 100 over the daily limit" in (await bank.lines(users[0]))[-1][0]
    assert await win([users[0], None], "rum_shop") == 0
    assert await win([users[0], users[1], users[2], None], "rum_shop") == 50
    assert await win([users[0], users[1], None, users[3]], "rum_shop") == 100
    assert await win([users[0], None], "rum_shop", days_later=1) == 100


async def test_a_victory_and_the_daily_bonus_are_paid_once(bank, users):
    event = ended(users[:2], winners=(0,))
    await bank.hear(event, ended(users[:2], "draw"))
    await bank.hear(event, days_later=1)
    assert await bank.lines(users[0]) == [("Victory at Psychic", 50), ("Daily bonus", 100)]
    assert len((await bank.ask(GetStatement(room=event.room), users[0])).lines) == 2
    assert (await bank.ask(GetStatement(room=new_id()), users[0])).lines == []
    await bank.hear(ended(users[:2], "draw"), days_later=1)
    assert await bank.gains(*users[:2]) == [250, 200]


async def test_victories_in_private_and_over_the_computer_share_a_daily_cap(bank, users):
    private = [ended(users[:2], kind="private", winners=(0,)) for _ in range(6)]
    await bank.hear(*private, *(ended([users[0], None, users[2], None], winners=(0, 2)) for _ in range(6)))
    await bank.hear(ended(users[:2], kind="private", winners=(0,)), ended(users[:2], winners=(0,)))
    assert [amount for text, amount in await bank.lines(users[0]) if "Victory" in text] == [10] * 10 + [50]
    assert (await bank.ask(GetEarnings(), users[0])).small_victories.used == 100


async def test_instant_same_screen_abandoned_and_resigned_matches_earn_nothing(bank, users):
    user = users[0]
    await bank.hear(
        ended([user, None], options=INSTANT, winners=(0,)),
        ended([user, user], options={"same_screen": True}, winners=(0,)),
        ended([user, None], "abandoned"),
        ended([user, None], winners=(1,), resigned=(0,)),
        ended([user, users[1]], winners=(1,), left=(0,)),
    )
    assert await bank.gains(user) == [0]


async def test_a_player_with_nothing_gets_back_to_a_lounge_even_by_losing(bank, users):
    def loss():
        return ended([users[0], None], kind="private", winners=(1,))

    await bank.hear(loss())
    await bank.leave_with(users[0], 0)
    await bank.hear(*(loss() for _ in range(9)))
    assert await bank.balances(users[0]) == [100]
    await bank.stake([users[0], None])


async def test_objectives_awards_and_levels_pay_once_each(bank):
    user = new_id()
    events = [
        UserCreated(user=user),
        AwardEarned(user=user, award="first", title="First blood"),
        LevelReached(user=user, level=2),
        ObjectiveCompleted(user=user, objective="win", title="Win one", day="2030-01-01"),
        ObjectiveCompleted(user=user, objective="win", title="Win one", day="2030-01-02"),
    ]
    await bank.hear(*events, *events, apply=pay_grants)
    await bank.hear(*events, apply=pay_grants)
    assert await bank.lines(user) == [
        ("Award: First blood", 100),
        ("Reached level 2", 100),
        ("Objective: Win one", 50),
        ("Objective: Win one", 50),
    ]


def fee(tournament, entry, *users, coins=100):
    return HoldFee(tournament=tournament, entry=entry, users=list(users), fee=coins, title="Cup")


async def test_a_refund_returns_the_fee_and_shuts_out_a_late_hold(bank, users):
    cup = new_id()
    for call in [fee(cup, "a", *users[:2]), fee(cup, "c", users[3])] * 2:
        await bank.ask(call)
    for entry in "aab":
        await bank.ask(RefundFee(tournament=cup, entry=entry))
    assert await bank.gains(*users) == [0, 0, 0, -100]
    with pytest.raises(Refusal, match="closed"):
        await bank.ask(fee(cup, "b", users[2]))

    await asyncio.gather(bank.ask(RefundPool(tournament=cup)), bank.ask(RefundPool(tournament=cup)))
    with pytest.raises(Refusal, match="closed"):
        await bank.ask(fee(cup, "d", users[2]))
    assert await bank.gains(*users) == [0, 0, 0, 0]


async def test_prizes_are_paid_once_and_a_forgotten_entry_is_refunded(bank, users):
    cup = new_id()
    for entry, user in zip("abc", users, strict=False):
        await bank.ask(fee(cup, entry, user))
    pay = PayPrizes(
        tournament=cup, entries=["a", "b"], computer_fees=200, prizes={users[0]: 280}, title="Cup"
    )
    with pytest.raises(Refusal, match="more than the pool of 400"):
        await bank.ask(pay.model_copy(update={"prizes": {users[0]: 401}}))
    assert [(await bank.ask(pay)).paid for _ in range(2)] == [{users[0]: 280}] * 2
    await bank.ask(RefundPool(tournament=cup))
    assert await bank.gains(*users[:3]) == [180, -100, 0]


async def test_a_prize_from_computers_fees_is_capped(bank, users):
    cup, user = new_id(), users[0]
    await bank.ask(fee(cup, "a", user, coins=500))
    pay = PayPrizes(tournament=cup, entries=["a"], computer_fees=3500, prizes={user: 4000}, title="Cup")
    assert (await bank.ask(pay)).paid == {user: 1500}
