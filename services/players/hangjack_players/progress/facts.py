"""The facts that an award or an objective can count."""

from collections.abc import Iterator
from functools import cache

from hangjack_events.edited_files.entries import unknown
from hangjack_games.content import counter_names
from hangjack_games.registry import GAMES

#: Each of these is 0 or 1 for a match, and may have a game's id in front.
MATCH_FACTS = ("played", "won", "rated_won", "tournament_won", "won_against_hard")
NEED_OPPONENTS = ("rated_won", "tournament_won", "won_against_hard")
#: These describe a career after a match, so their sum over matches means nothing.
STANDING_FACTS = ("streak", "games_won", "rating")
#: Only awards can use these, because they are known only once a match's objectives have been counted.
AWARD_FACTS = (*STANDING_FACTS, "objectives")


@cache
def facts_of_a_match() -> frozenset[str]:
    facts = set(MATCH_FACTS)
    for game in GAMES.values():
        has_opponents = any(len(set(game.sides(seats))) > 1 for seats in game.seat_counts)
        general = (fact for fact in MATCH_FACTS if has_opponents or fact not in NEED_OPPONENTS)
        facts |= {f"{game.id}.{name}" for name in (*general, *counter_names(game))}
    return frozenset(facts)


def award_mistakes(fact: str, need: int, *, best: bool, objectives_a_day: int) -> Iterator[tuple[str, str]]:
    """Yield each wrong field's name, and what is wrong with it."""
    if fact not in AWARD_FACTS and fact not in facts_of_a_match():
        yield "fact", _unknown_fact(fact, {*facts_of_a_match(), *AWARD_FACTS})
    elif fact in STANDING_FACTS and not best:
        yield "best", f"should be true for {fact!r}, which is not a thing to add up"
    elif best:
        limits = {**dict.fromkeys(MATCH_FACTS, 1), "games_won": len(GAMES), "objectives": objectives_a_day}
        if need > (most := limits.get(fact.rpartition(".")[2], need)):
            yield "need", f"can never be met: with `best`, {fact!r} reaches {most} at most"


def objective_mistakes(fact: str) -> Iterator[tuple[str, str]]:
    if fact in AWARD_FACTS:
        yield "fact", f"{fact!r} is only for awards"
    elif fact not in facts_of_a_match():
        yield "fact", _unknown_fact(fact, set(facts_of_a_match()))


def _unknown_fact(fact: str, known: set[str]) -> str:
    game, _, name = fact.rpartition(".")
    if game in GAMES and name in NEED_OPPONENTS:
        return f"{fact!r} can never happen, as {GAMES[game].title} has no opponents"
    return unknown("fact", fact, known)
