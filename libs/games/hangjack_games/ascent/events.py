"""Ascent's log. Each event records an outcome, so folding it takes no rule and no chance."""

from typing import Literal

from pydantic import Field

from hangjack_events.model import Event, Model
from hangjack_games.ascent.view import MapNode, NodeKind


class RunBegan(Event):
    """The map, and the HP and deck that each player starts with."""

    type: Literal["run_began"] = "run_began"
    nodes: tuple[MapNode, ...]
    hp: int
    deck: tuple[str, ...]


class PresenceNoted(Event):
    """A player went away or came back."""

    type: Literal["presence_noted"] = "presence_noted"
    seat: int
    away: bool


class PathOpened(Event):
    """The next node is to be chosen, by this seat. It is repeated when the choice passes to another."""

    type: Literal["path_opened"] = "path_opened"
    picker: int


class NodeEntered(Event):
    """The party moved to a node of the next floor."""

    type: Literal["node_entered"] = "node_entered"
    node: int
    kind: NodeKind


class Rested(Event):
    """What each seat healed at a rest."""

    type: Literal["rested"] = "rested"
    healed: tuple[int, ...]


class Arrival(Model):
    id: str
    kind: str
    hp: int


class FightBegan(Event):
    """The enemies of this node arrived."""

    type: Literal["fight_began"] = "fight_began"
    enemies: tuple[Arrival, ...]


class IntentShown(Event):
    """An enemy chose its next move."""

    type: Literal["intent_shown"] = "intent_shown"
    enemy: str
    move: int = Field(description="A position in the enemy's `moves`.")
    aim: str | None


class RoundBegan(Event):
    """The players' block lapses, and what was kept for this turn is paid out."""

    type: Literal["round_began"] = "round_began"
    round: int
    energy: tuple[int, ...] = Field(description="By seat.")


class PileShuffled(Event):
    """The discards, or at the start of a fight the whole deck, become the draw pile."""

    type: Literal["pile_shuffled"] = "pile_shuffled"
    seat: int
    order: tuple[str, ...] = Field(description="Top card first.")


class CardsDrawn(Event):
    """Cards went from a seat's draw pile to its hand."""

    type: Literal["cards_drawn"] = "cards_drawn"
    seat: int
    cards: tuple[str, ...]


class CardPlayed(Event):
    """A card was played and paid for. Its effects follow."""

    type: Literal["card_played"] = "card_played"
    seat: int
    id: int
    card: str
    category: str
    target: str | None
    energy: int
    rally: int
    exhausted: bool
    chained: bool = Field(description="A teammate's card had made its bonus live.")


class Damaged(Event):
    """A fighter was hit."""

    type: Literal["damaged"] = "damaged"
    source: str | None
    target: str
    amount: int = Field(description="The whole hit.")
    blocked: int
    lost: int = Field(description="The HP that it took.")
    status: str | None = Field(description="The status that did it, such as poison.")


class BlockGained(Event):
    """A fighter gained block."""

    type: Literal["block_gained"] = "block_gained"
    source: str
    target: str
    amount: int
    status: str | None


class Healed(Event):
    """A fighter regained HP."""

    type: Literal["healed"] = "healed"
    source: str | None = Field(description="Null when the fallen return after a fight.")
    target: str
    amount: int


class EnergyGained(Event):
    """A player gained energy for this turn."""

    type: Literal["energy_gained"] = "energy_gained"
    source: str
    target: str
    amount: int


class GiftKept(Event):
    """Energy or cards for a player whose turn is over, kept for their next."""

    type: Literal["gift_kept"] = "gift_kept"
    source: str
    target: str
    energy: int
    cards: int


class RallyAdded(Event):
    """The team's Rally grew."""

    type: Literal["rally_added"] = "rally_added"
    source: str
    amount: int


class StatusChanged(Event):
    """A fighter's status rose or fell."""

    type: Literal["status_changed"] = "status_changed"
    source: str | None = Field(description="Null when it wears off.")
    target: str
    status: str
    partner: str | None
    change: int
    fresh: bool = Field(description="It does not wear off this round.")


class Died(Event):
    """A fighter's HP reached 0."""

    type: Literal["died"] = "died"
    target: str
    source: str | None


class TurnEnded(Event):
    """A player is done for this round."""

    type: Literal["turn_ended"] = "turn_ended"
    seat: int


class EnemyPhaseBegan(Event):
    """The enemies' block lapses."""

    type: Literal["enemy_phase_began"] = "enemy_phase_began"


class EnemyActed(Event):
    """An enemy made the move that it had shown. Its effects follow."""

    type: Literal["enemy_acted"] = "enemy_acted"
    enemy: str
    name: str = Field(description="Of its move.")


class FightEnded(Event):
    """One side has nobody left standing."""

    type: Literal["fight_ended"] = "fight_ended"
    won: bool


class RewardsOffered(Event):
    """The cards that each seat may choose from after a fight."""

    type: Literal["rewards_offered"] = "rewards_offered"
    offers: tuple[tuple[str, ...], ...] = Field(description="By seat.")


class RewardChosen(Event):
    """A seat took one of its offers, or none."""

    type: Literal["reward_chosen"] = "reward_chosen"
    seat: int
    card: str | None = Field(description="Null for a skip.")


class RunEnded(Event):
    """The boss or the party fell."""

    type: Literal["run_ended"] = "run_ended"
    won: bool


#: Everyone is sent these events as they are.
PublicEvent = (
    NodeEntered
    | Rested
    | FightBegan
    | RoundBegan
    | CardPlayed
    | Damaged
    | BlockGained
    | Healed
    | EnergyGained
    | GiftKept
    | RallyAdded
    | StatusChanged
    | Died
    | TurnEnded
    | EnemyPhaseBegan
    | EnemyActed
    | FightEnded
    | RewardChosen
    | RunEnded
)
#: These events are secret, or the view says all that matters of them.
UnsentEvent = RunBegan | PresenceNoted | PathOpened | IntentShown | RewardsOffered
AscentEvent = PublicEvent | UnsentEvent | PileShuffled | CardsDrawn
