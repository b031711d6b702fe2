"""The shape of the content. docs/operators/content.md says how to write it."""

from typing import Annotated, Any, Literal

from pydantic import Field, StrictBool, StrictInt, model_validator

from hangjack_events.fields import DisplayName
from hangjack_events.model import Input, Model
from hangjack_games.ascent.view import Lasting, Rarity, Tier, Zone
from hangjack_games.ascent.vocabulary import (
    MAX_AMOUNT,
    Amount,
    Effects,
    Modifiers,
    Percent,
    Positive,
    RunEffects,
    Triggers,
    aim_damage,
    sparse,
)

ID_PATTERN = r"[a-z][a-z0-9_]{0,39}"
#: An upgraded card's id and name end in this, which no other id can.
UPGRADED = "+"
LEVELS = 6
THREATS = 7
#: A run whose content has no `map`, as in release 0.1.0, climbs through these.
UNMAPPED_ZONES: tuple[Zone, ...] = ("shore", "shore", "forest", "forest", "forest", "heights", "heights")

Weight = Annotated[StrictInt, Field(ge=0, le=10_000)]
Cost = Annotated[StrictInt, Field(ge=0, le=9)]
Colour = Annotated[str, Field(pattern=r"^#[0-9a-fA-F]{6}$")]
Text = Annotated[str, Field(max_length=300)]
Deck = Annotated[tuple[str, ...], Field(max_length=40)]
Stacks = Annotated[dict[str, Positive], Field(max_length=6)]
Zones = Annotated[tuple[Zone, ...], Field(max_length=4)]


class Category(Input):
    name: DisplayName
    text: str = Field(max_length=200)
    colour: Colour = Field(default="#6b5b95", description="Of its cards.")
    coop: StrictBool = Field(
        default=True, description="The `solo` bot takes only cards whose category is not."
    )
    effects: Effects = Field(default=(), description="These follow the effects of each of its cards.")


class Upgrade(Input):
    """How the upgraded card differs."""

    add: Annotated[tuple[Annotated[StrictInt, Field(ge=-99, le=99)], ...], Field(max_length=6)] = sparse(
        (), "Added to the amount of each of the card's effects, in order."
    )
    cost: Cost | None = sparse(None)
    rally_cost: Amount | None = sparse(None)
    effects: Effects = sparse((), "These follow the card's own.")


class Card(Input):
    name: DisplayName
    category: str
    rarity: Rarity = Field(description="A `starter` is never offered.")
    cost: Cost = Field(description="Energy.")
    rally_cost: Amount = Field(default=0, description="Taken from the pool.")
    exhaust: StrictBool = Field(default=False, description="It can be played once a fight.")
    weight: Weight = Field(
        default=1, description="How often it is offered, against others of its rarity. 0 retires it."
    )
    classes: Annotated[tuple[str, ...], Field(max_length=12)] = sparse(
        (), "The classes that are offered it. With none, all are."
    )
    effects: Effects
    upgrade: Upgrade | None = sparse(None, "Without one, the card cannot be upgraded.")

    def is_offered(self, rally_cap: int) -> bool:
        return self.rarity != "starter" and self.weight > 0 and self.rally_cost <= rally_cap

    def upgraded(self, upgrade: Upgrade) -> "Card":
        effects = list(self.effects)
        for place, (effect, more) in enumerate(zip(self.effects, upgrade.add, strict=False)):
            effects[place] = effect.model_copy(
                update={"amount": min(max(0, effect.amount + more), MAX_AMOUNT)}
            )
        costs = upgrade.model_dump(include={"cost", "rally_cost"})
        changes = {"name": self.name + UPGRADED, "effects": (*effects, *upgrade.effects), "upgrade": None}
        return self.model_copy(update=costs | changes)


class Status(Input):
    name: DisplayName
    kind: Literal["buff", "debuff"]
    lasts: Lasting = Field(
        default="fight",
        description="`rounds` falls by 1 at the end of each round, `turns` falls by 1 after its holder's "
        "`turn_start`, and `this_round` all goes at the end of the round.",
    )
    bond: StrictBool = Field(
        default=False, description="It has no amount, and joins giver and receiver as each other's `partner`."
    )
    worth: float = Field(
        default=3,
        ge=0,
        le=100,
        strict=True,
        description="What one point is worth in damage, for computer players.",
    )
    modifiers: Modifiers = ()
    triggers: Triggers = ()


class EnemyMove(Input):
    name: DisplayName
    aim: Literal["random", "weakest", "strongest"] | None = Field(
        default=None,
        description="The player who is its `foe`, fixed when the intent shows. Strength is by HP.",
    )
    once: StrictBool = Field(
        default=False, description="It stands outside the order, and is used once, as soon as it can be."
    )
    wounded: StrictBool = Field(default=False, description="Only at half HP or less.")
    effects: Effects

    @model_validator(mode="before")
    @classmethod
    def _damage_hits_every_player(cls, data: Any) -> Any:
        if isinstance(data, dict) and isinstance(data.get("effects"), list):
            return {**data, "effects": [aim_damage(effect, "foes") for effect in data["effects"]]}
        return data


class Enemy(Input):
    name: DisplayName
    text: Text = sparse("", "The map shows it.")
    zones: Zones = sparse((), "Where it is met. With none, anywhere.")
    tier: Tier = Field(default="basic", description="An `elite` or a `boss` fights alone at its node.")
    hp: Annotated[StrictInt, Field(ge=1, le=9999)] = Field(description="Against two players.")
    threat: Positive = Field(default=1, description="How much of a floor's threat a basic enemy fills.")
    weight: Weight = Field(
        default=1, description="How often it is drawn, against others of its tier. 0 retires it."
    )
    order: Literal["cycle", "random"] = Field(
        default="cycle", description="`random` avoids the same move twice running."
    )
    start: Literal["first", "anywhere"] = Field(default="first", description="Where in the cycle it begins.")
    statuses: Stacks = Field(
        default_factory=dict, description="What it begins with, such as `{ thorns = 1 }`."
    )
    moves: Annotated[tuple[EnemyMove, ...], Field(max_length=12)]


class ClimberClass(Input):
    name: DisplayName
    text: Text
    colour: Colour = "#6b5b95"
    deck: Deck = Field(description="The ids of its first cards.")
    statuses: Stacks = Field(default_factory=dict, description="What it begins each fight with.")
    retired: StrictBool = sparse(False, "Nobody may choose it.")


class Relic(Input):
    name: DisplayName
    shared: StrictBool = sparse(
        False, "Every player has it. Elites guard these, and shops sell shares in them."
    )
    weight: Weight = sparse(1, "How often it is drawn. With 0, only an event that names it gives it.")
    worth: Amount = sparse(30, "What it is worth to its holder in gold, for computer players.")
    effects: Effects = sparse((), "These happen as each fight begins.")
    modifiers: Modifiers = sparse(())
    triggers: Triggers = sparse(())
    after_fight: RunEffects = sparse((), "These happen with each fight's reward.")
    gained: RunEffects = sparse((), "These happen once, when a player gets it.")


class EventChoice(Input):
    label: Annotated[str, Field(min_length=1, max_length=60)]
    price: Amount = sparse(0, "Gold.")
    effects: RunEffects = sparse(())
    chance: Annotated[StrictInt, Field(ge=1, le=100)] = sparse(100, "Of `effects` happening, in percent.")
    otherwise: RunEffects = sparse((), "These happen if `effects` do not.")

    @property
    def possible_effects(self) -> RunEffects:
        return self.effects + self.otherwise


class MapEvent(Input):
    name: Annotated[str, Field(min_length=1, max_length=40)]
    text: Text
    zones: Zones = sparse((), "Where it is met. With none, anywhere.")
    weight: Weight = sparse(1, "How often it is drawn. 0 retires it.")
    together: StrictBool = sparse(False, "The team votes, and the winning option happens to each player.")
    options: Annotated[tuple[EventChoice, ...], Field(min_length=1, max_length=4)]


class Odds(Input):
    """The weight of each rarity, for each card that is offered."""

    common: Weight
    uncommon: Weight
    rare: Weight


class Floor(Input):
    zone: Zone
    nodes: Annotated[
        tuple[Literal["combat", "elite", "rest", "shop", "event"], ...], Field(min_length=1, max_length=4)
    ] = Field(description="They are shuffled, keeping like ones apart.")


Floors = Annotated[tuple[Floor, ...], Field(max_length=20)]


class Gold(Input):
    """What each player starts with, and gets for a fight."""

    start: Amount = 0
    combat: Amount = 0
    elite: Amount = 0


class Prices(Input):
    common: Positive = 20
    uncommon: Positive = 30
    rare: Positive = 45
    relic: Positive = 50
    share: Positive = Field(
        default=25, description="A shared relic takes as many shares as there are players."
    )
    removal: Positive = 25


class RestHealing(Input):
    """Each is a percentage of the healed player's maximum HP."""

    heal: Percent
    help_friend: Percent


class Level(Input):
    """Each number is a percentage."""

    enemy_hp: Annotated[StrictInt, Field(ge=10, le=1000)] = 100
    enemy_damage: Percent = 100
    rest_healing: Percent = 100
    gold: Percent = Field(default=100, description="Of what fights give.")
    statuses: Stacks = Field(default_factory=dict, description="Elites and the boss also begin with these.")


class Run(Input):
    """The defaults give the run of release 0.1.0. The built-in `run.toml` has today's values."""

    hp: Positive = Field(description="What each player starts with.")
    deck: Deck = Field(
        default=(), description="The ids of each player's first cards, in place of their class's."
    )
    rally_cap: Positive = Field(description="The most that the pool holds.")
    threat: Annotated[tuple[Positive, ...], Field(max_length=THREATS)] = Field(
        description="Seven steps, spread over the floors below the boss. An ordinary fight draws 1 to 4 "
        "basic enemies that fit what is left of its floor's."
    )
    reward_odds: Odds
    elite_reward_odds: Odds
    map: Floors = Field(default=(), description="The floors below the boss.")
    short_map: Floors = Field(default=(), description="The same for the daily run.")
    opening_rewards: Annotated[StrictInt, Field(ge=0, le=5)] = Field(
        default=0, description="Rewards that are offered before the first floor."
    )
    take_backs: Annotated[StrictInt, Field(ge=0, le=5)] = Field(
        default=0, description="How often in a round a person may take back the end of their turn."
    )
    extra_player_damage: Percent = Field(
        default=0, description="Enemies' hits grow by this percentage for each player beyond two."
    )
    gold: Gold = Gold()
    prices: Prices = Prices()
    rest: RestHealing | None = Field(
        default=None, description="Without it, a rest heals 30% and has no choice."
    )
    levels: Annotated[tuple[Level, ...], Field(max_length=LEVELS)] = Field(
        default=(), description="One for each `difficulty`, from 0."
    )


class Rules(Model):
    """All the content of one run. Storage may reorder the keys, so no rule depends on their order."""

    run: Run
    categories: dict[str, Category]
    statuses: dict[str, Status]
    cards: dict[str, Card]
    enemies: dict[str, Enemy]
    classes: dict[str, ClimberClass] = Field(default_factory=dict)
    relics: dict[str, Relic] = Field(default_factory=dict)
    events: dict[str, MapEvent] = Field(default_factory=dict)
    difficulty: int = 0
    short: bool = sparse(False, "The daily run climbs `short_map`, to a boss with half its HP.")

    @property
    def map(self) -> tuple[Floor, ...]:
        return self.run.short_map if self.short else self.run.map
