"""All Fours as played in Trinidad and Tobago: two partnerships race to 14 points."""

from hangjack_games.all_fours import bots, counters, decide, evolve, options, search, sight, status
from hangjack_games.all_fours.events import AllFoursEvent, Dealt, Ran
from hangjack_games.all_fours.moves import Move
from hangjack_games.all_fours.state import SEATS, State, side_of
from hangjack_games.all_fours.view import CardsDealt, PackRun, View
from hangjack_games.game import Bot, Game

GAME: Game[options.Options, options.Rules, State, Move, AllFoursEvent, View] = Game(
    id="all_fours",
    title="All Fours",
    seat_counts=(4,),
    sides=lambda _seats: tuple(map(side_of, SEATS)),
    options_type=options.Options,
    rules_type=options.Rules,
    move_types=Move.__args__,
    event_types=AllFoursEvent.__args__,
    view_type=View,
    configure=options.configure,
    initial=lambda _seating, rules: State(rules),
    status=status.status,
    decide=decide.decide,
    evolve=evolve.evolve,
    view=sight.view,
    redact=sight.redact,
    notice_types=(CardsDealt, PackRun, *(cls for cls in AllFoursEvent.__args__ if cls not in (Dealt, Ran))),
    explain=sight.explain,
    counters=counters.counters,
    stand_in=bots.normal,
    bots={"easy": Bot(bots.easy), "normal": Bot(bots.normal), "hard": Bot(search.hard, searches=True)},
)
