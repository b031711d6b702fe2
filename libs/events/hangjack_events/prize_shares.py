"""The economy file, the console and the command all check a tournament's prizes here, so that they agree."""

from collections.abc import Sequence

#: The house may keep a part of a pool. Keeping over half is taken for a typing slip, such as 7, 3 for 70, 30.
MIN_PERCENT_PAID = 50


def check_prize_shares(percents: Sequence[int], size: int, fee: int) -> None:
    """`percents` go to the champion, the runner-up, the losing semi-finalists together, and so on."""
    total = sum(percents)
    if total > 100:
        raise ValueError(f"prizes add up to {total} percent of the pool; the most is 100")
    if len(percents) > size.bit_length():
        raise ValueError(f"a bracket of {size} has places for {size.bit_length()} prizes")
    if not fee:
        return
    if total < MIN_PERCENT_PAID:
        raise ValueError(
            f"prizes are percentages, so the house would keep {100 - total} percent of the pool;"
            f" they should add up to at least {MIN_PERCENT_PAID}, as 70, 30 does"
        )
    each = [percent / 2 ** max(0, place - 1) for place, percent in enumerate(percents)]
    if each != sorted(each, reverse=True):
        raise ValueError(
            "prizes would pay more for losing a round than for winning it; the champion's comes first"
        )
    if percents[0] * size < 100:
        raise ValueError(f"a champion's {percents[0]} percent of the pool is less than the fee")
