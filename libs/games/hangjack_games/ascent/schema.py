"""The shape of the content. docs/operators/ascent-content.md describes each field."""

from typing import Annotated, Any, Literal

from pydantic import Field, StrictBool, StrictInt, model_validator

from hangjack_events.fields import DisplayName
from hangjack_events.model import Input, Model
from hangjack_games.ascent.view import Rarity, Tier

FLOORS = 8
MAX_AMOUNT = 999
ID_PATTERN = r"[a-z][a-z0-9_]{0,39}"

Amount = Annotated[StrictInt, Field(ge=0, le=MAX_AMOUNT)]
Positive = Annotated[StrictInt, Field(ge=1, le=MAX_AMOUNT)]
Weight = Annotated[StrictInt, Field(ge=0, le=10_000)]

Action = Literal["damage", "lose_hp", "block", "heal", "energy", "draw", "rally", "status", "cleanse"]
Recipient = Literal["self", "foe", "foes", "ally", "allies", "team", "partner"]
Timing = Literal["turn_start", "turn_end", "attacked", "hp_lost", "block_gained", "card_played", "ally_fell"]
Stat = Literal["damage_dealt", "damage_taken", "block_given"]


def _aim_damage(effect: Any, to: Recipient) -> Any:
    return {"to": to, **effect} if isinstance(effect, dict) and effect.get("do") == "damage" else effect


class Effect(Input):
    do: Action
    to: Recipient = "self"
    amount: Amount = 0
    times: Annotated[StrictInt, Field(ge=1, le=10)] = 1
    status: str | None = None
    per: str | None = None
    each: Positive = 1
    every: Positive = 1
    when: str | None = None
    at_least: Positive = 1

    @model_validator(mode="before")
    @classmethod
    def _damage_hits_the_foe(cls, data: Any) -> Any:
        return _aim_damage(data, "foe")


Effects = Annotated[tuple[Effect, ...], Field(max_length=6)]


class Category(Input):
    name: DisplayName
    text: str = Field(max_length=200)
    colour: str = Field(default="#6b5b95", pattern=r"^#[0-9a-fA-F]{6}$")
    coop: StrictBool = True
    effects: Effects = ()


class Card(Input):
    name: DisplayName
    category: str
    rarity: Rarity
    cost: Annotated[StrictInt, Field(ge=0, le=9)]
    rally_cost: Amount = 0
    exhaust: StrictBool = False
    weight: Weight = 1
    effects: Effects


class Modifier(Input):
    stat: Stat
    add: Annotated[StrictInt, Field(ge=-99, le=99)] = 0
    percent: Annotated[StrictInt, Field(ge=0, le=1000)] = 100


class Trigger(Input):
    on: Timing
    effects: Effects


class Status(Input):
    name: DisplayName
    kind: Literal["buff", "debuff"]
    lasts: Literal["fight", "rounds", "turns", "this_round"] = "fight"
    bond: StrictBool = False
    worth: float = Field(default=3, ge=0, le=100, strict=True)
    modifiers: Annotated[tuple[Modifier, ...], Field(max_length=3)] = ()
    triggers: Annotated[tuple[Trigger, ...], Field(max_length=3)] = ()


class EnemyMove(Input):
    name: DisplayName
    aim: Literal["random", "weakest", "strongest"] | None = None
    once: StrictBool = False
    wounded: StrictBool = False
    effects: Effects

    @model_validator(mode="before")
    @classmethod
    def _damage_hits_every_player(cls, data: Any) -> Any:
        if isinstance(data, dict) and isinstance(data.get("effects"), list):
            return {**data, "effects": [_aim_damage(effect, "foes") for effect in data["effects"]]}
        return data


class Enemy(Input):
    name: DisplayName
    tier: Tier = "basic"
    hp: Annotated[StrictInt, Field(ge=1, le=9999)]
    threat: Positive = 1
    weight: Weight = 1
    order: Literal["cycle", "random"] = "cycle"
    start: Literal["first", "anywhere"] = "first"
    statuses: Annotated[dict[str, Positive], Field(max_length=6)] = Field(default_factory=dict)
    moves: Annotated[tuple[EnemyMove, ...], Field(max_length=12)]


class Odds(Input):
    common: Weight
    uncommon: Weight
    rare: Weight


class Run(Input):
    hp: Positive
    deck: Annotated[tuple[str, ...], Field(max_length=40)]
    rally_cap: Positive
    threat: Annotated[tuple[Positive, ...], Field(max_length=FLOORS - 1)]
    reward_odds: Odds
    elite_reward_odds: Odds


class Rules(Model):
    """All the content of one run. Storage may reorder the keys, so no rule depends on their order."""

    run: Run
    categories: dict[str, Category]
    statuses: dict[str, Status]
    cards: dict[str, Card]
    enemies: dict[str, Enemy]
