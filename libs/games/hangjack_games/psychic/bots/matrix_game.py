"""Solving a two-player zero-sum game that is given as a table of the row player's winnings."""

from collections.abc import Sequence

EPSILON = 1e-9
#: A 13 by 13 table takes far fewer pivots. The limit only guards against cycling on ties.
MAX_PIVOTS = 200


def solve(payoffs: Sequence[Sequence[float]]) -> tuple[float, list[float]]:
    """Return the game's value, and the mix of rows that secures it. Payoffs lie between -1 and 1."""
    rows, columns = len(payoffs), len(payoffs[0])
    worst = [min(row) for row in payoffs]
    floor = max(worst)
    if floor >= min(map(max, zip(*payoffs, strict=True))) - EPSILON:
        # Of the rows that are safe on their own, take the one that gains most from a mistake.
        safest = max(range(rows), key=lambda row: (worst[row], sum(payoffs[row])))
        return floor, [float(row == safest) for row in range(rows)]

    # The simplex method solves the column player's programme, with payoffs shifted to be positive.
    # The row player's mix is its dual, which ends up in the objective under the slack variables.
    tableau = [
        [*(payoff + 2 for payoff in row), *(float(slack == at) for slack in range(rows)), 1.0]
        for at, row in enumerate(payoffs)
    ]
    tableau.append([-1.0] * columns + [0.0] * (rows + 1))
    for _ in range(MAX_PIVOTS):
        steepest = min(tableau[-1])
        if steepest > -EPSILON:
            break
        _pivot(tableau, tableau[-1].index(steepest))
    *duals, total = tableau[-1][columns:]
    return 1 / total - 2, [max(dual, 0) / total for dual in duals]


def _pivot(tableau: list[list[float]], column: int) -> None:
    _, leaving = min((row[-1] / row[column], at) for at, row in enumerate(tableau) if row[column] > EPSILON)
    scale = tableau[leaving][column]
    unit = [entry / scale for entry in tableau[leaving]]
    for at, row in enumerate(tableau):
        factor = row[column]
        tableau[at] = unit if at == leaving else [a - factor * b for a, b in zip(row, unit, strict=True)]
