"""Checking the terms of a club's event, and making next week's."""

import secrets
from datetime import UTC, datetime, timedelta
from zoneinfo import ZoneInfo

from hangjack_clubs.tournaments.state.terms import EventTerms, Terms, sides_of
from hangjack_engine.options import game_named, split_options
from hangjack_events.errors import Refusal
from hangjack_events.requests.club_events import CreateEvent
from hangjack_events.requests.tournaments import EventRules
from hangjack_games.game import AnyGame

KEY_BYTES = 12
#: A weekly event stops repeating when this many in a row have not been played.
MAX_UNPLAYED_WEEKS = 4


def terms_of(request: CreateEvent, season: str) -> Terms:
    game = game_named(request.game)
    table, own = split_options(game, request.options)
    if not (sides := sides_of(game, request.options)):
        raise Refusal("bad_request", f"{game.title} has no two sides, so it cannot be played in an event.")
    if table.same_screen:
        raise Refusal("bad_options", "A tournament cannot be played on one screen.")
    if problem := _problem_with(request, game):
        raise Refusal("bad_request", problem)
    options = table.model_dump() | own
    if request.rated and len(sides) > 2 and "team_chat" not in request.options:
        options["team_chat"] = False  # Partners could type out their hands.
    rules = EventRules.model_validate(dict(request) | {"season": season})
    challenge = secrets.token_hex(KEY_BYTES) if request.format == "club_match" else None
    return Terms(
        name=request.name,
        game=game.id,
        format=request.format,
        size=request.size,
        fee=0,
        prizes=(100,),
        starts_at=request.starts_at,
        computers=False,
        call_seconds=request.call_seconds,
        options=options,
        event=EventTerms(
            club=request.club, rules=rules, board_key=secrets.token_hex(KEY_BYTES), challenge=challenge
        ),
    )


def _problem_with(request: CreateEvent, game: AnyGame) -> str | None:
    is_fixture, is_duplicate = request.format == "club_match", request.format == "duplicate"
    lengths = [request.games, request.first_to, request.best_of > 1]
    problems = {
        "`best_of` must be an odd number.": request.best_of % 2 == 0,
        "Only Swiss and duplicate take `rounds`.": request.rounds
        and not (is_duplicate or request.format == "swiss"),
        "Only a club match takes `games` or `first_to`.": not is_fixture and any(lengths[:2]),
        "`first_to` among the `options` is for private rooms.": request.options.get("first_to"),
        "A club match takes one of `games`, `first_to` and `best_of`.": sum(map(bool, lengths)) > 1,
        "A club match needs an even `size`, since each club has half.": is_fixture and request.size % 2,
        "A club match cannot repeat, since each needs its challenge accepted.": is_fixture and request.weekly,
        "Duplicate has one game a round. Choose more `rounds` instead.": is_duplicate and request.best_of > 1,
        f"{game.title} keeps no points for duplicate to compare.": is_duplicate and not game.scoring.points,
        "`time_zone` is not a zone's name, such as America/Port_of_Spain.": not _is_zone(request.time_zone),
    }
    return next((problem for problem, applies in problems.items() if applies), None)


def _is_zone(name: str) -> bool:
    try:
        ZoneInfo(name)
    except (KeyError, ValueError, OSError):
        return False
    return True


def a_week_later(terms: Terms, now: datetime, *, was_played: bool) -> Terms | None:
    """The time of day holds through a change of the clocks, and a postponement moves only its own week."""
    if not (terms.event and terms.event.rules.weekly and terms.starts_at):
        return None
    unplayed_weeks = 0 if was_played else terms.event.unplayed_weeks + 1
    if unplayed_weeks >= MAX_UNPLAYED_WEEKS:
        return None
    starts_at = terms.starts_at.astimezone(ZoneInfo(terms.event.rules.time_zone)) + timedelta(weeks=1)
    while starts_at <= now:
        starts_at += timedelta(weeks=1)
    changes = {"board_key": secrets.token_hex(KEY_BYTES), "unplayed_weeks": unplayed_weeks}
    event = terms.event.model_copy(update=changes)
    return terms.model_copy(update={"starts_at": starts_at.astimezone(UTC), "event": event})
