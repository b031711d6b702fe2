"""What a deal is worth to a search: the chance of winning the match afterwards."""

from collections.abc import Sequence
from dataclasses import dataclass
from math import exp, sqrt

from hangjack_games.all_fours.bots.position import Outcome, Position
from hangjack_games.all_fours.options import Rules

#: A deal chalks about 4.5 points in all and spreads the sides by about 3, which gives this logistic slope.
SLOPE = 1.2
#: Dealing next brings a kick, which is worth about this many points.
DEALER_EDGE = 0.3


@dataclass(frozen=True, slots=True)
class WinChance:
    """Every chance here is side 0's."""

    rules: Rules
    #: This side dealt.
    dealers: int

    def chance(self, scores: Sequence[int], next_dealers: int) -> float:
        ours, theirs = self.rules.target - scores[0], self.rules.target - scores[1]
        if ours <= 0 or theirs <= 0:
            return float(ours <= 0)
        lead = theirs - ours + (-DEALER_EDGE if next_dealers else DEALER_EDGE)
        return 1 / (1 + exp(-SLOPE * lead / sqrt(ours + theirs)))

    def after_count(
        self, scores: Sequence[int], position: Position, hands: Sequence[int], end: Outcome
    ) -> float:
        rules, masks = self.rules, position.masks
        # In All Twos a side's first and last seats are the same.
        dealt = (position.played[0] | hands[0] | hands[-2], position.played[1] | hands[1] | hands[-1])
        in_play = dealt[0] | dealt[1]
        holders = [int(not trump & dealt[0]) for trump in masks.trumps_by_rank if trump & in_play]
        claims = [(holders[-1], 1), (holders[0], 1)] if holders else []
        if end.jack_taker is not None:
            claims.append(
                (end.jack_taker, 1 if masks.jack & dealt[end.jack_taker] else rules.hang_jack_points)
            )
        if end.lead:
            claims.append((int(end.lead < 0), rules.game_points))
        elif rules.tied_game_to_non_dealers:
            claims.append((1 - self.dealers, rules.game_points))
        chalk = list(scores)
        for side, points in claims:
            chalk[side] += points
            if chalk[side] >= rules.target:
                break
        return self.chance(chalk, 1 - self.dealers)
