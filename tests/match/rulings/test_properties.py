"""Random evenings at every game. The checks keep their own account of who did what, apart from the ruling."""

from collections import Counter
from contextlib import suppress
from copy import copy

import pytest
from hypothesis import strategies as st
from hypothesis.stateful import RuleBasedStateMachine, initialize, invariant, rule

from hangjack_engine.change import Change
from hangjack_engine.verification import verify
from hangjack_events.errors import Refusal
from hangjack_events.published.match import MatchEnded
from hangjack_games.game import Over, Pause
from hangjack_games.registry import GAMES
from hangjack_wallet.coins.allowances import Allowances
from hangjack_wallet.coins.ledger import Ledger
from hangjack_wallet.payouts.settlement import Settlement
from hangjack_wallet.stakes.reservations import Reservation
from tests.match.rulings.table import SETTINGS, WEEK_S, Table
from tests.support.state_machines import run_machine
from tests.wallet.bank import REWARDS
from tests.wallet.test_settlement import DAY, assert_adds_up, gains_of

NAMES = "abcd"
STAKE = 100
PEOPLE = st.integers(0, 11)


def foregone(match):
    """The rules' verdict, if no move can change it."""
    ahead = Change(copy(match))
    while isinstance(ahead.match.status, Pause):
        ahead.tick()
    status = ahead.match.status
    return status if isinstance(status, Over) else match.game.clinched(ahead.match.state)


class Evening(RuleBasedStateMachine):
    game: str
    endings: Counter

    @initialize(
        data=st.data(), seed=st.integers(0, 99), kind=st.sampled_from(["private", "matchmade", "tournament"])
    )
    def sit_down(self, data, seed, kind):
        count = data.draw(st.sampled_from(GAMES[self.game].seat_counts))
        computers = data.draw(st.sets(st.integers(1, count - 1)))
        seats = "".join("." if seat in computers else NAMES[seat] for seat in range(count))
        clock = data.draw(st.sampled_from([30, 1, 0]))
        self.table = Table(
            self.game, seats, seed=seed, kind=kind, clock=clock, others_wait=kind == "tournament"
        )
        self.people = seats.replace(".", "")
        self.sides = self.table.match.started.sides
        #: Those who have said that they leave, and have not come back.
        self.leavers = set()
        self.decided = self.first_to_give_up = None
        self.table.play(self.people, until=self._after(data.draw(st.sampled_from([0, 6, 12, 30]))))

    def _after(self, steps):
        left = iter(range(steps))
        return lambda: next(left, None) is None

    def _person(self, pick):
        return self.people[pick % len(self.people)]

    def _team(self, user):
        return {
            other for other in self.people if self.sides[NAMES.index(other)] == self.sides[NAMES.index(user)]
        }

    def _is_at_the_table(self, user):
        return not self.table.match.seats[NAMES.index(user)].held

    def _return(self, user, request):
        with suppress(Refusal):
            is_live = not self.table.result
            request(user)
            if is_live:
                self.leavers.discard(user)
                if self.first_to_give_up and user in self.first_to_give_up[0]:
                    self.first_to_give_up = None

    @rule(steps=st.sampled_from([1, 4, 25]), resting=st.sets(PEOPLE, max_size=2))
    def play(self, steps, resting):
        players = self.table.connected - {self._person(pick) for pick in resting}
        self.table.play("".join(players), until=self._after(steps))

    @rule()
    def play_until_it_is_decided(self):
        table = self.table
        if self.game != "ascent" or len(table.entries) % 4 == 0:  # A whole run is slow.
            table.play("".join(table.connected), until=lambda: table.result or foregone(table.match))

    @rule(seconds=st.sampled_from([6, 31, 65, 200, 700]))
    def wait(self, seconds):
        table = self.table
        logged, was_empty = len(table.entries), not table.match.present
        was_lone = len(self.people) == 1 and not table.match.started.others_wait and not table.result
        table.wait(seconds)
        if was_empty or was_lone:
            assert not any(cause and cause.kind == "move" for _, cause in table.entries[logged:])
        assert not (was_lone and table.result)

    @rule(pick=PEOPLE)
    def drop_out(self, pick):
        self.table.connected.discard(self._person(pick))

    @rule(pick=PEOPLE)
    def come_back(self, pick):
        self._return(self._person(pick), self.table.come_back)

    @rule(pick=PEOPLE)
    def resign(self, pick):
        self._return(self._person(pick), self.table.resign)

    @rule(pick=PEOPLE)
    def claim(self, pick):
        self._return(self._person(pick), self.table.claim)

    @rule(pick=PEOPLE)
    def leave(self, pick):
        user = self._person(pick)
        if self.table.result:
            return
        stayers = {other for other in set(self.people) - self._team(user) if self._is_at_the_table(other)}
        was_open = not foregone(self.table.match)
        self.table.leave(user)
        if was_open:
            self.leavers.add(user)
            if stayers and self.leavers >= self._team(user) and not self.first_to_give_up:
                self.first_to_give_up = (self._team(user), stayers)

    @rule()
    def outage(self):
        self.table.outage()

    @invariant()
    def note_what_the_rules_have_decided(self):
        match = self.table.match
        if match.stage == "live" and not self.decided and not any(match.stood_in) and not self.leavers:
            self.decided = foregone(match)
        if self.leavers and not self.table.result:
            self.decided = None

    @invariant()
    def a_clock_runs_only_while_someone_waits(self):
        match = self.table.match
        there = {seat for seat, its in enumerate(match.seats) if its.user and not (its.away or its.held)}
        for seat in self.table.clocks.deadlines(self.table.now):
            assert there if match.started.others_wait else there - {seat}

    def teardown(self):
        if not hasattr(self, "table"):
            return
        table = self.table
        if not table.result:
            self._everyone_vanishes()
        result = table.result
        self.endings[result.ending] += 1
        self._check_shape(result)
        self._check_who_lost(result)
        self._check_coins(result)
        assert [event.result for event in table.published if isinstance(event, MatchEnded)] == [result]
        assert table.outage().result == result
        assert verify(table.log).problem is None

    def _everyone_vanishes(self):
        table, match = self.table, self.table.match
        were_all_there = len(match.present) == len(self.people) and not any(match.timeouts_in_a_row)
        is_between_people = len({self.sides[NAMES.index(user)] for user in self.people}) > 1
        was_open = not foregone(match)
        table.outage().wait(SETTINGS.deserted_seconds - 10)
        if were_all_there:
            assert not table.result
        table.wait(WEEK_S)
        assert table.result, "a stake would be held for ever"
        if were_all_there and was_open:
            assert set(table.outcomes) == {"abandoned"}
            assert not is_between_people or table.now < WEEK_S

    def _check_shape(self, result):
        assert (result.reason == "won") == bool(result.winners)
        assert len({self.sides[seat] for seat in result.winners}) <= 1
        assert not set(result.winners) & {*result.left, *result.resigned}
        assert all(NAMES[seat] in self.people for seat in result.left)

    def _check_who_lost(self, result):
        moves = Counter((cause.seat, cause.by == "person") for _, cause in self.table.entries if cause)
        outcomes = dict(zip(NAMES, self.table.outcomes, strict=False))
        if self.decided:
            assert (result.reason, result.winners) == (self.decided.reason, self.decided.winners)
        if self.first_to_give_up:
            quitters, stayers = self.first_to_give_up
            assert {outcomes[user] for user in quitters} == {"left"}
            assert {outcomes[user] for user in stayers} == {"won"}
        for user in set(self.people) - self.leavers:
            own, missed = moves[NAMES.index(user), True], moves[NAMES.index(user), False]
            if result.ending == "rules" and (own > missed or (own and missed <= 2)):
                assert outcomes[user] != "left"
        for user in self.people:
            if not any(moves[NAMES.index(member), True] for member in self._team(user)):
                assert not result.played

    def _check_coins(self, result):
        ended = self.table.published[-1]
        users = [seat.user for seat in ended.seats]
        is_staked = ended.kind == "matchmade" and len(set(self.sides)) > 1
        reservation = (
            Reservation(ended.room, "Lounge", STAKE, users, ended.room, day=DAY) if is_staked else None
        )
        ledger = Ledger(dict.fromkeys(self.people, 10_000), dict.fromkeys(self.people, 0))
        Settlement(REWARDS, ledger, Allowances(REWARDS, Counter(), {})).settle(ended, reservation, DAY)
        assert_adds_up(ledger, reservation.pot if reservation else 0)
        gains = gains_of(ledger, STAKE * is_staked, users)
        for user in self.people:
            seat = NAMES.index(user)
            outcome = result.outcome(seat)
            if outcome == "left" or seat in result.resigned or (outcome == "lost" and result.played):
                assert gains[user] == -STAKE * is_staked
            elif outcome == "abandoned" or not result.played:
                assert gains[user] == 0
            else:
                assert gains[user] > 0 if outcome == "won" else gains[user] >= 0


@pytest.mark.parametrize("game", GAMES)
def test_the_ruling_holds_however_people_come_and_go(game):
    machine = type("Evening", (Evening,), {"game": game, "endings": Counter()})
    run_machine(
        machine,
        examples=60,
        steps=20,
        until=lambda: machine.endings.keys() >= {"rules", "resignation", "forfeit", "deserted"},
    )
