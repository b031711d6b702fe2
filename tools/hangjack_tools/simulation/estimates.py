"""Means with 95% confidence intervals."""

from collections.abc import Sequence
from dataclasses import dataclass
from math import sqrt
from statistics import NormalDist, fmean, pvariance

Z = NormalDist().inv_cdf(0.975)


@dataclass(frozen=True, slots=True)
class Estimate:
    mean: float
    low: float
    high: float


def share(scores: Sequence[float]) -> Estimate:
    """Wilson's interval for the mean of independent scores from 0 to 1.

    Scores between the two ends vary less than wins and losses do, so they count as the number of
    wins and losses that would give the same precision.
    """
    mean, spread = fmean(scores), pvariance(scores)
    size = len(scores) * (mean * (1 - mean) / spread if spread else 1)
    centre = mean + Z**2 / (2 * size)
    margin = Z * sqrt(mean * (1 - mean) / size + Z**2 / (4 * size**2))
    scale = 1 + Z**2 / size
    return Estimate(mean, max(0.0, (centre - margin) / scale), min(1.0, (centre + margin) / scale))


def lead(scores: Sequence[float], others: Sequence[float]) -> Estimate:
    """How far one run of wins and losses is ahead of another on the same deals (Agresti and Min)."""
    gaps = [score - other for score, other in zip(scores, others, strict=True)]
    # Half a deal of each of the four outcomes keeps the interval honest when few deals differ.
    size = len(gaps) + 2
    centre = sum(gaps) / size
    margin = Z * sqrt(((sum(gap**2 for gap in gaps) + 1) / size - centre**2) / size)
    return Estimate(fmean(gaps), max(-1.0, centre - margin), min(1.0, centre + margin))
