"""An All Fours match in words."""

from typing import Any

from hangjack_games.cards import SUIT_NAMES
from hangjack_games.narration import Narrator, listed

_PLAIN = {
    "stood": "stands",
    "begged": "begs",
    "points_kept": "keeps the points, as the pack has run out",
    "trick_won": "takes the trick",
    "trick_lifted": "lifts it",
}


class AllFoursNarrator(Narrator):
    def cards(self, cards: Any) -> str:
        return listed(cards, " ")

    def event(self, event: dict[str, Any]) -> str:
        seats = self.seats
        match event:
            case {"type": name, "seat": seat} if name in _PLAIN:
                return f"{seats[seat]} {_PLAIN[name]}"
            case {"type": "dealt" | "cards_dealt", "deal": deal, "dealer": dealer}:
                return f"Deal {deal}: {seats[dealer]} deals" + self._shares(event.get("hands", ()))
            case {"type": "ran" | "pack_run", "seat": seat}:
                return f"{seats[seat]} runs the pack" + self._shares(event.get("cards", ()))
            case {"type": "kicked", "card": card, "side": side, "points": points}:
                return f"The kick is {card}" + (f": {points} to {seats.side(side)}" if points else "")
            case {"type": "gave_one", "seat": seat, "side": side}:
                return f"{seats[seat]} gives one to {seats.side(side)}"
            case {"type": "redeal_called", "seat": seat, "points": points}:
                return f"{seats[seat]} deals again, giving up {points}"
            case {"type": "trump_settled", "trump": trump}:
                return f"Trump is {SUIT_NAMES[trump]}"
            case {"type": "card_played", "seat": seat, "card": card}:
                return f"{seats[seat]} plays {card}"
            case {"type": "jack_hung", "seat": seat, "holder": holder}:
                return f"{seats[seat]} hangs {seats[holder]}'s jack"
            case {"type": "deal_counted", "count": {"points": points}}:
                scores = listed(points[-1]["scores"], "-")
                return "\n".join([f"The count makes it {scores}", *map(self._point, points)])
            case {"type": "match_won", "side": side}:
                verb = "reach" if seats.sides.count(side) > 1 else "reaches"
                return f"{seats.side(side)} {verb} the target"
        return super().event(event)

    def table(self, view: Any) -> list[str]:
        scores = listed(f"{self.seats.side(side)}: {score}" for side, score in enumerate(view.scores))
        lines = [f"Chalk: {scores}", f"Trump: {SUIT_NAMES[view.trump] if view.trump else 'not settled'}"]
        if view.trick:
            lines.append(f"Trick: {listed(f'{self.seats[play.seat]} {play.card}' for play in view.trick)}")
        return lines

    def _shares(self, hands: Any) -> str:
        return "".join(f"\n{self.seats[seat]}: {self.cards(hand)}" for seat, hand in enumerate(hands))

    def _point(self, point: dict[str, Any]) -> str:
        name = point["name"].replace("_", " ").title() + (f" ({point['card']})" if point["card"] else "")
        if point["side"] is None:
            return f"{name}: nobody"
        worth = point["points"] if point["counted"] else "not counted,"
        return f"{name}: {worth} to {self.seats.side(point['side'])}"
