"""The public part of a deal in play, and playing it out by rules of thumb for a guess at the hands."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import NamedTuple

from hangjack_games.all_fours.bots import heuristics
from hangjack_games.all_fours.bots.inference import shown_voids, tricks_so_far
from hangjack_games.all_fours.bots.masks import Masks, masks_for
from hangjack_games.all_fours.count import card_points
from hangjack_games.all_fours.options import Rules
from hangjack_games.all_fours.state import side_of
from hangjack_games.all_fours.tricks import winning
from hangjack_games.all_fours.view import View
from hangjack_games.cards import Suit
from hangjack_games.game import Seat


class Outcome(NamedTuple):
    #: The lead is side 0's card points less side 1's.
    lead: int
    #: This side has the jack of trumps in its lift.
    jack_taker: int | None


@dataclass(frozen=True, slots=True)
class Position:
    masks: Masks
    rules: Rules
    seat: Seat
    #: These cards have been kicked or played.
    shown: int
    #: Each seat has shown that it lacks these suits.
    voids: Sequence[int]
    #: Each side has played these cards.
    played: tuple[int, int] = (0, 0)
    so_far: Outcome = Outcome(0, None)  # noqa: RUF009 - a tuple
    #: The trick in progress has its cards, their points, the suit led, and the best card with its seat.
    table: int = 0
    points: int = 0
    led: int = 0
    best: int = 0
    winner: Seat = 0

    @classmethod
    def of(cls, view: View, trump: Suit) -> "Position":
        assert view.turn is not None
        masks, played = masks_for(trump), [0, 0]
        for trick in tricks_so_far(view):
            for play in trick:
                played[side_of(play.seat)] |= masks.bit[play.card]
        best = winning(view.trick, trump) if view.trick else None
        jack_taker = next((side for side in (0, 1) if f"J{trump}" in view.lifts[side].cards), None)
        return cls(
            masks,
            view.rules,
            seat=view.turn,
            shown=masks.of(view.kicks) | played[0] | played[1],
            voids=[sum(masks.suits[suit] for suit in suits) for suits in shown_voids(view, trump)],
            played=(played[0], played[1]),
            so_far=Outcome(view.lifts[0].card_points - view.lifts[1].card_points, jack_taker),
            table=masks.of(play.card for play in view.trick),
            points=card_points(play.card for play in view.trick),
            led=masks.suit_of[masks.bit[view.trick[0].card]] if view.trick else 0,
            best=masks.bit[best.card] if best else 0,
            winner=best.seat if best else 0,
        )

    def heuristic_card(self, hand: int, legal: int) -> int:
        seat, unseen = self.seat, ~(self.shown | hand)
        voids, others = self.voids, len(self.voids) - 1
        # The next seat and the one before are the opponents. In All Twos they are the same.
        if not self.table:
            return heuristics.lead(self.masks, hand, unseen & ~(voids[seat - others] & voids[seat - 1]))
        danger = unseen & ~voids[seat - others] if self.table.bit_count() < others else 0
        ours = side_of(self.winner) == side_of(seat)
        masks, rich = self.masks, heuristics.RICH_TRICK[len(voids)]
        kept = heuristics.kept_to_hang(masks, self.rules, len(voids)) if unseen & masks.jack else 0
        return heuristics.follow(masks, legal, danger, self.table, self.points, self.best, ours, rich, kept)

    def play_out(self, dealt: Sequence[int], card: int = 0) -> Outcome:
        """Start with `card`, if given. Each seat then acts on its own hand alone, as it would at the table.

        Nearly all of a search's time is spent here, so the rules of a trick are written out on bits.
        """
        masks, hands, voids = self.masks, list(dealt), list(self.voids)
        trumps, beaters, follow = masks.trumps, masks.beaters, heuristics.follow
        seat, shown, (lead, jack_taker) = self.seat, self.shown, self.so_far
        table, points, led, best, winner = self.table, self.points, self.led, self.best, self.winner
        seats, others = len(hands), len(hands) - 1
        to_play = seats - table.bit_count()
        undertrumping, jack, points_of = self.rules.undertrumping, masks.jack, masks.points
        rich, hangers = heuristics.RICH_TRICK[seats], heuristics.kept_to_hang(masks, self.rules, seats)
        # A lead from these suits must be followed, so a discard on one shows a void.
        binding = trumps if self.rules.free_following else -1
        while hand := hands[seat]:
            if not table:
                danger = ~(shown | hand | voids[seat - others] & voids[seat - 1])
                best = card = card or heuristics.lead(masks, hand, danger)
                led, winner = masks.suit_of[card], seat
            else:
                if not card:
                    legal = hand & (led | trumps) if hand & led & binding else hand
                    if best & trumps and led != trumps and hand & ~trumps and not undertrumping:
                        legal &= ~trumps | beaters[best]
                    danger = ~(shown | hand | voids[seat - others]) if to_play > 1 else 0
                    kept = hangers if hangers and not (shown | hand) & jack else 0
                    card = follow(masks, legal, danger, table, points, best, winner == seat ^ 2, rich, kept)
                if card & beaters[best]:
                    best, winner = card, seat
                elif not card & (led | trumps):
                    voids[seat] |= led & binding
            hands[seat] = hand ^ card
            shown |= card
            table |= card
            points += points_of[card]
            card, seat, to_play = 0, (seat + 1) % seats, to_play - 1
            if not to_play:
                lead += -points if winner & 1 else points
                if table & jack:
                    jack_taker = winner & 1
                seat, table, points, to_play = winner, 0, 0, seats
        return Outcome(lead, jack_taker)
