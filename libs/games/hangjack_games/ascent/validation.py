"""The mistakes that only show once all the content is read: unknown names, and parts that do not fit."""

from collections.abc import Collection, Iterable, Iterator, Sequence

from hangjack_events.edited_files.entries import unknown
from hangjack_games.ascent.schema import (
    LEVELS,
    THREATS,
    Card,
    ClimberClass,
    Enemy,
    MapEvent,
    Relic,
    Rules,
    Status,
)
from hangjack_games.ascent.vocabulary import Effect, RunEffect

OFFER_SIZE = 3
#: One effect outside a fight gives, upgrades or removes at most this many cards or relics.
MAX_ITEMS = 5

#: A mistake is a field and what is wrong with it.
Mistakes = Iterator[tuple[str, str]]

_MEASURES = ("rally", "block", "players", "round")
_TRIGGER_MEASURES = ("stacks", "amount")
_SIDES = ("self", "foes", "allies", "team")


def mistakes_in(rules: Rules, built_in: Collection[str] = ()) -> Iterator[tuple[str, str, str]]:
    """Yield each mistake as the entry, the field and what is wrong.

    An operator's `[run]` may leave no room for a `built_in` entry, which a later release could always add.
    """
    checks = {"run": _run(rules)}
    for key, category in rules.categories.items():
        checks[f"category.{key}"] = _effects(rules, "effects", category.effects, (*_SIDES, "foe", "ally"))
    checks |= {f"status.{key}": _triggers(rules, status) for key, status in rules.statuses.items()}
    checks |= {f"card.{key}": _card(rules, card) for key, card in rules.cards.items()}
    checks |= {f"enemy.{key}": _enemy(rules, enemy) for key, enemy in rules.enemies.items()}
    checks |= {f"class.{key}": _class(rules, key, each) for key, each in rules.classes.items()}
    checks |= {f"relic.{key}": _relic(rules, relic) for key, relic in rules.relics.items()}
    checks |= {f"event.{key}": _event(rules, event) for key, event in rules.events.items()}
    for entry, mistakes in checks.items():
        yield from ((entry, field, message) for field, message in mistakes)
    yield from (mistake for mistake in _out_of_reach(rules) if mistake[0] not in built_in)
    for tier in ("basic", "elite", "boss"):
        if not any(enemy.tier == tier and enemy.weight for enemy in rules.enemies.values()):
            yield "enemy", "weight", f"a run needs an enemy of tier {tier!r} that weighs over 0"
    if all(each.retired for each in rules.classes.values()):
        yield "class", "retired", "a run needs a class that is not retired"
    has_events = any("event" in floor.nodes for floor in (*rules.run.map, *rules.run.short_map))
    if has_events and not any(event.weight for event in rules.events.values()):
        yield "event", "weight", "the map has events, so it needs one that weighs over 0"


def _out_of_reach(rules: Rules) -> Iterator[tuple[str, str, str]]:
    run = rules.run
    for key, card in rules.cards.items():
        costs = {
            "rally_cost": card.rally_cost,
            "upgrade.rally_cost": card.upgrade and card.upgrade.rally_cost,
        }
        for field in (field for field, cost in costs.items() if cost and cost > run.rally_cap):
            yield f"card.{key}", field, f"is more than the pool can hold ({run.rally_cap})"
    for key, enemy in rules.enemies.items():
        if enemy.tier == "basic" and enemy.weight and enemy.threat > max(run.threat, default=0):
            problem = "is more than any floor allows (see `threat` in [run]), so it would never appear"
            yield f"enemy.{key}", "threat", problem


def _listed(field: str, what: str, names: Iterable[str], known: Collection[str]) -> Mistakes:
    for number, name in enumerate(names, 1):
        if name not in known:
            yield f"{field}[{number}]", unknown(what, name, known)


def _stacks(rules: Rules, field: str, statuses: Iterable[str]) -> Mistakes:
    for status in statuses:
        if status not in rules.statuses:
            yield f"{field}.{status}", unknown("status", status, rules.statuses)


def _run(rules: Rules) -> Mistakes:
    run = rules.run
    yield from _listed("deck", "card", run.deck, rules.cards)
    if len(run.threat) != THREATS:
        yield "threat", f"needs {THREATS} numbers"
    for field, floors in (("map", run.map), ("short_map", run.short_map)):
        if not floors:
            yield field, "needs at least one floor"
    if len(run.levels) != LEVELS:
        yield "levels", f"needs {LEVELS} levels, one for each difficulty"
    for number, level in enumerate(run.levels, 1):
        yield from _stacks(rules, f"levels[{number}].statuses", level.statuses)


def _card(rules: Rules, card: Card) -> Mistakes:
    category = rules.categories.get(card.category)
    if category is None:
        yield "category", unknown("category", card.category, rules.categories)
    effects = card.effects + (category.effects if category else ())
    if not effects:
        yield "effects", "needs at least one effect"
    more = card.upgrade.effects if card.upgrade else ()
    if {"foe", "ally"} <= {effect.to for effect in effects + more}:
        yield "effects", "a card has one target, so it cannot go to both 'foe' and 'ally'"
    if card.upgrade and len(card.upgrade.add) > len(card.effects):
        yield "upgrade.add", "has more numbers than the card has effects"
    yield from _listed("classes", "class", card.classes, rules.classes)
    yield from _effects(rules, "effects", card.effects, (*_SIDES, "foe", "ally"))
    yield from _effects(rules, "upgrade.effects", more, (*_SIDES, "foe", "ally"))


def _class(rules: Rules, key: str, climber: ClimberClass) -> Mistakes:
    if not climber.deck:
        yield "deck", "needs at least one card"
    yield from _listed("deck", "card", climber.deck, rules.cards)
    yield from _stacks(rules, "statuses", climber.statuses)
    own = [card for card in rules.cards.values() if key in card.classes or not card.classes]
    if not climber.retired and sum(card.is_offered(rules.run.rally_cap) for card in own) < OFFER_SIZE:
        yield "cards", f"its rewards need {OFFER_SIZE} cards that are not starters and weigh over 0"


def _relic(rules: Rules, relic: Relic) -> Mistakes:
    yield from _effects(rules, "effects", relic.effects, _SIDES)
    yield from _triggers(rules, relic)
    if not (relic.effects or relic.modifiers or relic.triggers or relic.after_fight or relic.gained):
        yield "effects", "a relic needs `effects`, `modifiers`, `triggers`, `after_fight` or `gained`"
    for field, effects in (("after_fight", relic.after_fight), ("gained", relic.gained)):
        yield from _run_effects(rules, field, effects)
        if any(effect.do == "relic" for effect in effects):
            yield field, "a relic cannot give another"


def _event(rules: Rules, event: MapEvent) -> Mistakes:
    if all(option.price for option in event.options):
        yield "options", "needs one with no `price`, for a player with no gold"
    for number, option in enumerate(event.options, 1):
        field = f"options[{number}]"
        if event.together and option.price:
            yield f"{field}.price", "is not for an event that is decided `together`"
        if event.together and any(effect.to != "self" for effect in option.possible_effects):
            yield field, "happens to every player, as it is decided `together`, so leave `to` out"
        if option.otherwise and option.chance == 100:
            yield f"{field}.chance", "is required with `otherwise`"
        yield from _run_effects(rules, f"{field}.effects", option.effects)
        yield from _run_effects(rules, f"{field}.otherwise", option.otherwise)


def _run_effects(rules: Rules, field: str, effects: Sequence[RunEffect]) -> Mistakes:
    for number, effect in enumerate(effects, 1):
        place = f"{field}[{number}]"
        named: dict[str, Collection[str]] = {
            "status": rules.statuses,
            "card": rules.cards,
            "relic": rules.relics,
        }
        for what, known in named.items():
            if (name := getattr(effect, what)) is not None and effect.do != what:
                yield f"{place}.{what}", f"is only for do = {what!r}"
            elif name is not None and name not in known:
                yield f"{place}.{what}", unknown(what, name, known)
        if effect.do == "status" and effect.status is None:
            yield f"{place}.status", "is required with do = 'status'"
        if effect.rarity and (effect.do != "card" or effect.card):
            yield f"{place}.rarity", "is only for do = 'card', with no `card` named"
        if effect.do in ("card", "upgrade", "remove", "relic") and effect.amount > MAX_ITEMS:
            yield f"{place}.amount", f"may be at most {MAX_ITEMS}"


def _triggers(rules: Rules, holder: Status | Relic) -> Mistakes:
    for number, trigger in enumerate(holder.triggers, 1):
        recipients = [*_SIDES]
        recipients += ["foe"] if trigger.on == "attacked" else []
        recipients += ["partner"] if isinstance(holder, Status) and holder.bond else []
        yield from _effects(
            rules, f"triggers[{number}].effects", trigger.effects, recipients, _TRIGGER_MEASURES
        )


def _enemy(rules: Rules, enemy: Enemy) -> Mistakes:
    yield from _stacks(rules, "statuses", enemy.statuses)
    if all(move.once or move.wounded for move in enemy.moves):
        yield "moves", "needs a move that is neither `once` nor `wounded`"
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
    for name, measure in (("per", effect.per), ("when", effect.when), ("unless", effect.unless)):
        if measure is not None and measure not in measures:
            yield name, unknown("measure", measure, measures)
    if effect.per is None and (effect.each, effect.every) != (1, 1):
        yield "per", "is required with `each` or `every`"
    if effect.when and effect.unless:
        yield "unless", "cannot go with `when`"
    if effect.when is None and effect.unless is None and effect.at_least != 1:
        yield "when", "is required with `at_least`"
