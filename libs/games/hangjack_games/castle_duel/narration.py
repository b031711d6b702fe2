"""A duel in words."""

from typing import Any

from hangjack_games.narration import Narrator, listed


class CastleDuelNarrator(Narrator):
    def event(self, event: dict[str, Any]) -> str:
        seats = self.seats
        match event:
            case {"type": "dealt", "first": first}:
                hands = (
                    f"{seats[seat]}: {self.cards(hand)}" for seat, hand in enumerate(event.get("hands", ()))
                )
                return "\n".join([f"The cards are dealt, and {seats[first]} goes first", *hands])
            case {"type": "turn_began", "seat": seat, "turn": turn}:
                return f"Turn {turn} is {seats[seat]}'s"
            case {"type": "skipped", "seat": seat}:
                return f"{seats[seat]} misses the turn"
            case {"type": "reshuffled"}:
                return "The discards are shuffled into a new pile"
            case {"type": "drew", "seat": seat, "card": card}:
                return f"{seats[seat]} draws {self.card(card) if card else 'a card'}"
            case {"type": "played", "seat": seat, "card": card, "health": health, "food": food}:
                after = f"health {listed(health, '-')}, food {listed(food, '-')}"
                return f"{seats[seat]} plays {self.card(card)}: {after}"
            case {"type": "ended", "winner": winner}:
                return "Neither castle wins" if winner is None else f"{seats[winner]}'s castle stands"
        return super().event(event)

    def table(self, view: Any) -> list[str]:
        return [f"{self.seats[seat]}: health {view.health[seat]}, food {view.food[seat]}" for seat in (0, 1)]
