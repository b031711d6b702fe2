from random import Random

import pytest

from hangjack_tools.simulation.estimates import lead, share


@pytest.mark.parametrize(
    ("won", "played", "low", "high"), [(50, 100, 0.4038, 0.5962), (0, 20, 0, 0.1611), (20, 20, 0.8389, 1)]
)
def test_wins_and_losses_get_wilsons_interval(won, played, low, high):
    estimate = share([1] * won + [0] * (played - won))
    assert (estimate.mean, estimate.low, estimate.high) == pytest.approx((won / played, low, high), abs=1e-4)


def test_the_interval_holds_the_true_score_nineteen_times_in_twenty():
    rng = Random(0)
    estimates = [share(rng.choices([0, 0.5, 1], [1, 6, 3], k=100)) for _ in range(600)]
    assert 0.92 < sum(each.low < 0.6 < each.high for each in estimates) / 600 < 0.98


def test_the_interval_holds_the_true_lead_nineteen_times_in_twenty():
    rng, held = Random(0), 0
    for _ in range(600):
        luck = [rng.random() for _ in range(150)]
        estimate = lead([deal < 0.5 for deal in luck], [0.05 < deal < 0.4 or deal > 0.95 for deal in luck])
        held += estimate.low < 0.1 < estimate.high
    assert 0.92 < held / 600 < 0.98
