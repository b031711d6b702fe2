"""An event on the map. Each player chooses for themself, or the team votes."""

from collections.abc import Sequence

from hangjack_games.ascent import events as ev
from hangjack_games.ascent.moves import ChooseOption, Move, made
from hangjack_games.ascent.resolution import Resolution
from hangjack_games.ascent.schema import EventChoice, MapEvent
from hangjack_games.ascent.state import State, player_id
from hangjack_games.ascent.stops.changes import carry_out, change, missing_hp, recipients
from hangjack_games.ascent.view import EventOption, EventView
from hangjack_games.ascent.vocabulary import RunEffect

#: Computer players weigh an option in gold, at these rates.
_GOLD = {"max_hp": 3.0, "gold": 1.0, "card": 18.0, "upgrade": 14.0, "remove": 18.0, "relic": 40.0}
_GOLD_A_HP = 1.5
_RARE_CARD_GOLD = 30.0


def _event(state: State) -> MapEvent:
    return state.catalogue.rules.events[str(state.here.event)]


def effects(state: State) -> list[RunEffect]:
    """List all that any option may do."""
    return [effect for option in _event(state).options for effect in option.possible_effects]


def begin(resolution: Resolution) -> None:
    resolution.emit(ev.EventBegan(event=str(resolution.state.here.event)))


def moves(state: State, seat: int) -> list[Move]:
    options, gold = _event(state).options, state.belongings[seat].gold
    return [made(ChooseOption, option=place) for place, option in enumerate(options) if option.price <= gold]


def play(resolution: Resolution, seat: int, move: Move) -> None:
    assert isinstance(move, ChooseOption)
    event = _event(resolution.state)
    resolution.emit(ev.OptionChosen(seat=seat, option=move.option))
    if not event.together:
        _happen(resolution, event.options[move.option], [seat], f"gamble:{seat}")
    elif not resolution.state.choosing():
        winner = _winner(resolution.state)
        resolution.emit(ev.VoteDecided(option=winner))
        _happen(resolution, event.options[winner], range(len(resolution.state.players)), "gamble")


def _winner(state: State) -> int:
    """The people who are there decide. The other votes break their ties, and then the order from the host."""
    votes = {seat: state.visitors[seat].option or 0 for seat in state.seats_from_host()}
    of_people = [vote for seat, vote in votes.items() if seat not in state.seating.computers | state.away]
    of_all = list(votes.values())
    return max(of_all, key=lambda option: (of_people.count(option), of_all.count(option)))


def _happen(resolution: Resolution, option: EventChoice, seats: Sequence[int], purpose: str) -> None:
    is_lucky = resolution.chance.stream(purpose, len(resolution.state.path)).below(100) < option.chance
    for seat in seats:
        change(resolution, seat, "gold", -option.price)
        carry_out(resolution, seat, option.effects if is_lucky else option.otherwise, "event")


def explain(state: State, seat: int, move: Move) -> str:
    assert isinstance(move, ChooseOption)
    options = _event(state).options
    if move.option not in range(len(options)):
        return "There is no such option."
    return f"That costs {options[move.option].price} gold, and you have {state.belongings[seat].gold}."


def view(state: State, seat: int | None) -> EventView:
    key, event = str(state.here.event), _event(state)
    seats = range(len(state.players)) if event.together else () if seat is None else (seat,)
    options = tuple(
        EventOption(
            label=option.label,
            text=text,
            price=option.price,
            cards=tuple({effect.card: None for effect in option.possible_effects if effect.card}),
            relics=tuple({effect.relic: None for effect in option.possible_effects if effect.relic}),
            worth=round(sum(_option_worth(state, each, option) for each in seats), 1),
        )
        for option, text in zip(event.options, state.catalogue.option_texts[key], strict=True)
    )
    return EventView(
        id=key,
        name=event.name,
        text=event.text,
        together=event.together,
        options=options,
        chosen=tuple(visitor.option for visitor in state.visitors),
        choosing=state.choosing(),
        decided=state.decided,
    )


def _option_worth(state: State, seat: int, option: EventChoice) -> float:
    lucky, unlucky = (
        sum(_worth(state, each, effect) for effect in outcome for each in recipients(state, seat, effect))
        for outcome in (option.effects, option.otherwise)
    )
    return (lucky * option.chance + unlucky * (100 - option.chance)) / 100 - option.price


def _worth(state: State, seat: int, effect: RunEffect) -> float:
    fighter = state.fighters[player_id(seat)]
    a_hp = _GOLD_A_HP * (2.5 - 1.5 * fighter.hp / fighter.max_hp)
    if effect.do == "heal":
        return a_hp * min(effect.amount, missing_hp(state, seat))
    if effect.do == "lose_hp":
        return -a_hp * effect.amount
    if effect.do == "status":
        status = state.catalogue.statuses[str(effect.status)]
        return effect.amount * status.worth * (1 if status.kind == "buff" else -1)
    return effect.amount * (_RARE_CARD_GOLD if effect.rarity == "rare" else _GOLD[effect.do])
