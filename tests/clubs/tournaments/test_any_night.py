"""Whatever players and organisers do, an event ends, adds up, and folds again to the same."""

from collections import Counter
from contextlib import suppress

import pytest
from hypothesis import strategies as st
from hypothesis.stateful import RuleBasedStateMachine, initialize, invariant, rule

from hangjack_clubs.tournaments import views
from hangjack_clubs.tournaments.formats.rounds import rounds_to_unseal
from hangjack_clubs.tournaments.rules import entering, matches
from hangjack_clubs.tournaments.storage.seasons import results_by_player
from hangjack_events.errors import Refusal
from tests.clubs.tournaments.nights import Night
from tests.support.state_machines import run_machine

EVENTS = [
    ("knockout", {"best_of": 3}),
    ("round_robin", {}),
    ("swiss", {"best_of": 3}),
    ("club_match", {"games": 2}),
    ("club_match", {"first_to": 4}),
    ("duplicate", {}),
]
RULINGS = [
    ((14, 7), {}),
    ((7, 14), {}),
    ((7, 7), {}),
    ((0, 0), {"reason": "abandoned", "ending": "deserted"}),
    ((0, 0), {"reason": "abandoned", "ending": "deserted", "left": (0,)}),
    ((1, 0), {"ending": "resignation", "played": False}),
]
USERS = [f"u{number}" for number in range(18)]
users, numbers = st.sampled_from(USERS), st.integers(0, 7)


class AnyNight(RuleBasedStateMachine):
    def __init__(self, form, fields, seen):
        super().__init__()
        self.form, self.fields, self.seen, self.tables, self.night = form, fields, seen, {}, None

    @initialize(game=st.sampled_from(["psychic", "all_fours"]), people=st.integers(4, 12))
    def begin(self, game, people):
        self.night = Night(self.form, 6, game, **self.fields).start(people)
        self.event = self.night.event

    def attempt(self, change, *arguments, **keywords):
        """A refusal must leave no event behind, since the fold is kept for the next request."""
        version = self.event.version
        try:
            change(*arguments, **keywords)
            self.seen[change.__name__] += 1
        except Refusal:
            assert self.event.version == version
        self.night.advance()

    def pairing(self, number):
        return 1 + number % len(self.event.pairings)

    @rule(absent=st.sets(users, max_size=3))
    def answer_calls(self, absent):
        night = self.night
        night.come({user for one in night.called for user in self.event.awaited(one)} - absent)
        night.let_calls_run_out()
        for pairing in matches.tables_wanted(self.event, night.now, strict=True):
            self.tables[pairing.number] = night.sit(pairing, absent)

    @rule(rulings=st.lists(st.sampled_from(RULINGS), min_size=1, max_size=3))
    def end_games(self, rulings):
        for number, (points, ruling) in zip(list(self.tables), rulings, strict=False):
            self.night.finish(self.event.pairings[number], self.tables.pop(number), points, **ruling)

    @rule(user=users)
    def withdraw(self, user):
        self.attempt(entering.withdraw, self.event, user)

    @rule(guest=users, account=users)
    def log_in(self, guest, account):
        self.attempt(entering.hand_over, self.event, guest, account)

    @rule(paused=st.booleans())
    def pause(self, paused):
        self.attempt(self.night.organiser.pause, paused=paused)

    @rule(team=numbers, place=numbers, joining=st.sampled_from(USERS[::-1]))
    def substitute(self, team, place, joining):
        team %= len(self.event.teams)
        leaving = self.event.teams[team][place % self.event.terms.team_size].user
        self.attempt(self.night.organiser.substitute, team, leaving, joining)

    @rule(number=numbers, side=st.integers(0, 1))
    def forfeit(self, number, side):
        pairing = self.event.pairings[self.pairing(number)]
        self.attempt(self.night.organiser.forfeit, pairing.number, pairing.teams[side])

    @rule(number=numbers, first=st.integers(0, 2), second=st.integers(0, 1))
    def correct(self, number, first, second):
        self.attempt(self.night.organiser.correct, self.pairing(number), first, second)

    @invariant()
    def nobody_is_in_two_places(self):
        people = [user for team in range(len(self.event.teams)) for user in self.event.people_in(team)]
        assert sorted(people) == sorted(self.event.applicants)
        teams = [team for one in self.event.undecided.values() for team in one.known_teams]
        assert len(teams) == len(set(teams))
        views.places(self.event, USERS, self.night.now)

    @invariant()
    def no_deal_is_unsealed_while_a_table_may_play_it(self):
        if self.event.status == "running":
            assert not {one.round for one in self.event.undecided.values()} & set(
                rounds_to_unseal(self.event)
            )

    def teardown(self):
        if not (night := self.night):
            return
        with suppress(Refusal):
            night.organiser.pause(paused=False)
        while self.tables:
            self.end_games(RULINGS[:1])
        for _ in range(50):
            self.answer_calls(set())
            self.end_games(RULINGS[:1] * len(self.tables))
        assert (self.event.status, self.event.undecided) == ("finished", {})
        assert sum(row.games_won - row.games_lost for row in night.table) == 0
        assert all(
            own["won"] + own["drawn"] <= own["played"] for _, own in results_by_player(self.event).values()
        )
        again = night.refolded()
        assert all(
            views.details(again, user, night.now) == views.details(self.event, user, night.now)
            for user in USERS[:3]
        )


@pytest.mark.parametrize(("form", "fields"), EVENTS)
def test_any_night_ends_and_adds_up(form, fields):
    seen = Counter()
    run_machine(
        lambda: AnyNight(form, fields, seen),
        examples=30,
        steps=25,
        until=lambda: seen.keys() >= {"withdraw", "pause", "substitute", "forfeit", "correct"},
    )
