"""What holds for ratings and experience over any day of matches."""

from collections import Counter
from datetime import timedelta

from hypothesis import given

from hangjack_events.earning import DAYS_AS_NEWCOMER, MATCHES_A_DAY_WITH_ONE_OPPONENT, gave_up
from hangjack_players.progress.counting import FinishedMatch, ProgressCounter
from hangjack_players.progress.ratings import RATING_A_DAY_FROM_NEWCOMERS
from tests.players.progress.results import NOON
from tests.support.rulings import QUICK, REGULARS, one_day


@QUICK
@given(one_day())
def test_nobody_gains_past_a_limit_or_by_an_unplayed_match(day_of_matches):
    counter, from_newcomers, gainful = ProgressCounter(), Counter(), Counter()
    for user in REGULARS:
        counter.days_played[user] = {NOON.date() - timedelta(days=n + 1) for n in range(DAYS_AS_NEWCOMER)}
    for place, match in enumerate(day_of_matches):
        counter.lines.clear()
        counter.add(FinishedMatch(place, NOON, match))
        users, result = [seat.user for seat in match.seats], match.result
        for line, earned in counter.lines:
            seat, change = users.index(line.user_id), line.rating_change or 0
            assert line.outcome == result.outcome(seat)
            if gave_up(result, seat):
                assert (line.xp, earned, change <= 0) == (0, (), True)
            elif not result.played or result.reason == "abandoned":
                assert (line.xp, earned, line.rating_change) == (0, (), None)
            if set(line.opponents) - {None, *REGULARS}:
                from_newcomers[line.user_id, match.game] += change
            if line.xp or change > 0:
                gainful.update((line.user_id, rival) for rival in line.opponents if rival)
        assert max(from_newcomers.values(), default=0) <= RATING_A_DAY_FROM_NEWCOMERS
    assert max(gainful.values(), default=0) <= MATCHES_A_DAY_WITH_ONE_OPPONENT
