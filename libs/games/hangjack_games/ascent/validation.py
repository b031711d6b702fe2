"""The mistakes that only show once all the content is read: unknown names, and parts that do not fit."""

from collections.abc import Iterator, Sequence

from hangjack_events.edited_files.entries import unknown
from hangjack_games.ascent.schema import FLOORS, Card, Effect, Enemy, Rules, Status

OFFER_SIZE = 3

#: A mistake is a field and what is wrong with it.
Mistakes = Iterator[tuple[str, str]]

_MEASURES = ("rally", "block", "players", "round")
_TRIGGER_MEASURES = ("stacks", "amount")
_SIDES = ("self", "foes", "allies", "team")


def mistakes_in(rules: Rules) -> Iterator[tuple[str, str, str]]:
    """Yield each mistake as the entry, the field and what is wrong."""
    checks = {"run": _run(rules)}
    for key, category in rules.categories.items():
        checks[f"category.{key}"] = _effects(rules, "effects", category.effects, (*_SIDES, "foe", "ally"))
    checks |= {f"status.{key}": _status(rules, status) for key, status in rules.statuses.items()}
    checks |= {f"card.{key}": _card(rules, card) for key, card in rules.cards.items()}
    checks |= {f"enemy.{key}": _enemy(rules, enemy) for key, enemy in rules.enemies.items()}
    for entry, mistakes in checks.items():
        yield from ((entry, field, message) for field, message in mistakes)
    if sum(card.rarity != "starter" and card.weight > 0 for card in rules.cards.values()) < OFFER_SIZE:
        yield "card", "weight", f"rewards need {OFFER_SIZE} cards that are not starters and weigh over 0"
    for tier in ("basic", "elite", "boss"):
        if not any(enemy.tier == tier and enemy.weight for enemy in rules.enemies.values()):
            yield "enemy", "weight", f"a run needs an enemy of tier {tier!r} that weighs over 0"


def _run(rules: Rules) -> Mistakes:
    if not rules.run.deck:
        yield "deck", "needs at least one card"
    for number, card in enumerate(rules.run.deck, 1):
        if card not in rules.cards:
            yield f"deck[{number}]", unknown("card", card, rules.cards)
    if len(rules.run.threat) != FLOORS - 1:
        yield "threat", f"needs a number for each of the {FLOORS - 1} floors below the boss"


def _card(rules: Rules, card: Card) -> Mistakes:
    category = rules.categories.get(card.category)
    if category is None:
        yield "category", unknown("category", card.category, rules.categories)
    effects = card.effects + (category.effects if category else ())
    if not effects:
        yield "effects", "needs at least one effect"
    if {"foe", "ally"} <= {effect.to for effect in effects}:
        yield "effects", "a card has one target, so it cannot go to both 'foe' and 'ally'"
    if card.rally_cost > rules.run.rally_cap:
        yield "rally_cost", f"is more than the pool can hold ({rules.run.rally_cap})"
    yield from _effects(rules, "effects", card.effects, (*_SIDES, "foe", "ally"))


def _status(rules: Rules, status: Status) -> Mistakes:
    for number, trigger in enumerate(status.triggers, 1):
        recipients = [*_SIDES]
        recipients += ["foe"] if trigger.on == "attacked" else []
        recipients += ["partner"] if status.bond else []
        yield from _effects(
            rules, f"triggers[{number}].effects", trigger.effects, recipients, _TRIGGER_MEASURES
        )


def _enemy(rules: Rules, enemy: Enemy) -> Mistakes:
    for status in enemy.statuses:
        if status not in rules.statuses:
            yield f"statuses.{status}", unknown("status", status, rules.statuses)
    if all(move.once or move.wounded for move in enemy.moves):
        yield "moves", "needs a move that is neither `once` nor `wounded`"
    if enemy.tier == "basic" and enemy.weight and enemy.threat > max(rules.run.threat, default=0):
        yield "threat", "is more than any floor allows (see `threat` in [run]), so it would never appear"
    for number, move in enumerate(enemy.moves, 1):
        field = f"moves[{number}].effects"
        yield from _effects(rules, field, move.effects, (*_SIDES, "foe") if move.aim else _SIDES)
        if move.aim and all(effect.to != "foe" for effect in move.effects):
            yield f"moves[{number}].aim", "has no use unless an effect has to = 'foe'"
        for place, effect in enumerate(move.effects, 1):
            if effect.do == "rally" or (effect.do in ("energy", "draw") and effect.to not in ("foe", "foes")):
                yield f"{field}[{place}].do", f"enemies have no use for {effect.do!r}"


def _effects(
    rules: Rules, field: str, effects: Sequence[Effect], recipients: Sequence[str], extra: Sequence[str] = ()
) -> Mistakes:
    measures = [*_MEASURES, *extra, *(f"ally_played:{category}" for category in rules.categories)]
    measures += [f"{whose}:{status}" for whose in ("own", "target") for status in rules.statuses]
    for number, effect in enumerate(effects, 1):
        for name, message in _effect(rules, effect, recipients, measures):
            yield f"{field}[{number}].{name}", message


def _effect(rules: Rules, effect: Effect, recipients: Sequence[str], measures: Sequence[str]) -> Mistakes:
    if effect.to not in recipients:
        yield "to", f"cannot be {effect.to!r} here; use one of: {', '.join(recipients)}"
    elif effect.do == "rally" and effect.to != "self":
        yield "to", "Rally goes to the pool, so leave this out"
    if effect.do != "status":
        if effect.status is not None:
            yield "status", "is only for do = 'status'"
    elif effect.status is None:
        yield "status", "is required with do = 'status'"
    elif effect.status not in rules.statuses:
        yield "status", unknown("status", effect.status, rules.statuses)
    if effect.do != "cleanse" and not effect.amount and effect.per is None:
        yield "amount", "is required, unless `per` gives it"
    if effect.times > 1 and effect.do != "damage":
        yield "times", "is only for do = 'damage'"
    for name, measure in (("per", effect.per), ("when", effect.when)):
        if measure is not None and measure not in measures:
            yield name, unknown("measure", measure, measures)
    if effect.per is None and (effect.each, effect.every) != (1, 1):
        yield "per", "is required with `each` or `every`"
    if effect.when is None and effect.at_least != 1:
        yield "when", "is required with `at_least`"
