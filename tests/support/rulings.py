"""Hypothesis strategies for finished matches among a few people, with every kind of ruling."""

from hypothesis import settings
from hypothesis import strategies as st

from hangjack_events.published.match import MatchEnded
from hangjack_events.table import Occupant, Result, TableOptions

QUICK = settings(max_examples=40, derandomize=True, deadline=None, database=None)
REGULARS = ("ann", "bo")
PEOPLE = (*REGULARS, "new1", "new2", "new3")


@st.composite
def rulings(draw, users):
    people = [seat for seat, user in enumerate(users) if user]
    reason = draw(st.sampled_from(["won", "won", "won", "won", "draw", "abandoned"]))
    left = tuple(sorted(draw(st.sets(st.sampled_from(people), max_size=2))))
    winners = resigned = ()
    if reason == "won":
        side = draw(st.sampled_from([0, 0, 0, 1]))
        winners = tuple(seat for seat in range(side, len(users), 2) if seat not in left) or (side,)
        left = tuple(seat for seat in left if seat not in winners)
        resigned = tuple(seat for seat in people if seat % 2 != side) if draw(st.booleans()) else ()
    played = draw(st.sampled_from([True, True, True, False]))
    return Result(reason=reason, winners=winners, left=left, resigned=resigned, played=played, ending="rules")


@st.composite
def matches(draw):
    """Ann is in each, so that she comes up against the limits."""
    others = draw(st.permutations([*PEOPLE[1:], None, None]))
    users = ["ann", *others[: draw(st.sampled_from([1, 1, 3]))]]
    return MatchEnded(
        room=draw(st.uuids()).hex,
        game="psychic" if len(users) == 2 else "all_fours",
        kind=draw(st.sampled_from(["matchmade", "matchmade", "tournament"])),
        table_options=TableOptions(),
        seats=tuple(Occupant(user=user) if user else Occupant(bot="normal") for user in users),
        sides=tuple(seat % 2 for seat in range(len(users))),
        result=draw(rulings(users)),
    )


def one_day():
    return st.lists(matches(), min_size=12, max_size=24)
