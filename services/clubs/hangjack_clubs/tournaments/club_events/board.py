"""The live board. However many people watch it, a replica builds it only every second or two."""

import asyncio
from collections.abc import Callable
from dataclasses import dataclass

from hangjack_clubs.clubs.membership import cards_of
from hangjack_clubs.tournaments.access import is_key, require_visible
from hangjack_clubs.tournaments.formats import standings
from hangjack_clubs.tournaments.formats.rounds import round_count
from hangjack_clubs.tournaments.repository import Tournaments
from hangjack_clubs.tournaments.state.bracket import Pairing
from hangjack_clubs.tournaments.state.tournament import Tournament
from hangjack_clubs.tournaments.views import Cards, pairing_view
from hangjack_events.errors import Refusal
from hangjack_events.request import Answer, Caller
from hangjack_events.requests.club_events import BoardFound, EventBoard, GetBoard
from hangjack_events.requests.match import GetScore
from hangjack_games.registry import GAMES
from hangjack_runtime.store import Store

SCORES_KEPT_S = 1.5
SCORES_LIMIT_S = 1.0
# Every watcher fetches a changed board whole, so a big one changes less often: every 8 s with 128 teams.
BOARD_KEPT_S_A_TEAM = 1 / 16
MAX_BOARDS_KEPT = 200


@dataclass(frozen=True)
class _Reading:
    tournament: Tournament
    found: BoardFound
    board_at: float
    scores_at: float


class Boards:
    def __init__(self, store: Store, tournaments: Tournaments, now: Callable[[], float]) -> None:
        self._store = store
        self._tournaments = tournaments
        self._now = now
        self._readings: dict[str, _Reading] = {}
        self._under_way: dict[str, asyncio.Task[_Reading]] = {}

    async def get(self, caller: Caller, request: GetBoard) -> Answer:
        reading = self._readings.get(request.tournament)
        if not reading or self._now() - reading.scores_at > SCORES_KEPT_S:
            if request.tournament not in self._under_way:
                self._under_way[request.tournament] = asyncio.create_task(self._read(request.tournament))
            reading = await self._under_way[request.tournament]
        event, found = reading.tournament.terms.event, reading.found
        if event and event.rules.members_only and not is_key(request.key, event.board_key):
            async with self._store.database.connection() as db:
                await require_visible(db, reading.tournament, caller.user)
        # Another replica may have given the sender a newer one.
        is_known = request.revision is not None and request.revision >= found.revision
        return found.model_copy(update={"board": None}) if is_known else found

    async def _read(self, tournament_id: str) -> _Reading:
        try:
            async with self._store.database.connection() as db:
                tournament = await self._tournaments.read(db, tournament_id)
                cards = await cards_of(db, tournament.clubs)
            now, last = self._now(), self._readings.get(tournament_id)
            if last and now - last.board_at < BOARD_KEPT_S_A_TEAM * len(tournament.teams):
                revision, board, board_at = last.found.revision, last.found.board, last.board_at
            else:
                revision, board, board_at = tournament.version, _board(tournament, cards), now
            found = BoardFound(revision=revision, board=board, scores=await self._scores(tournament))
        finally:
            del self._under_way[tournament_id]
        self._readings.pop(tournament_id, None)
        if len(self._readings) >= MAX_BOARDS_KEPT:
            del self._readings[next(iter(self._readings))]
        reading = self._readings[tournament_id] = _Reading(tournament, found, board_at, self._now())
        return reading

    async def _scores(self, tournament: Tournament) -> list[tuple[int, int, int]]:
        terms = tournament.terms
        if (
            tournament.status != "running"
            or terms.format == "duplicate"
            or not GAMES[terms.game].scoring.points
        ):
            return []
        scores = await asyncio.gather(
            *(self._score(one) for one in tournament.undecided.values() if one.live)
        )
        return [score for score in scores if score]

    async def _score(self, pairing: Pairing) -> tuple[int, int, int] | None:
        """A table whose worker is slow shows no score, and holds up no other."""
        is_turned = pairing.team_on(0, len(pairing.rooms) - 1) != pairing.teams[0]
        try:
            async with asyncio.timeout(SCORES_LIMIT_S):
                points = (await self._store.service.calls.ask(GetScore(room=pairing.rooms[-1]))).points
        except (Refusal, TimeoutError):
            return None
        return (pairing.number, points[is_turned], points[not is_turned]) if points else None


def _board(tournament: Tournament, cards: Cards) -> EventBoard:
    begun = [one for one in tournament.pairings.values() if one.is_bye or len(one.known_teams) == 2]
    latest = max((one.round for one in begun), default=0)
    earliest_in_play = min((one.round for one in begun if not one.outcome), default=latest)
    return EventBoard(
        name=tournament.terms.name,
        game=tournament.terms.game,
        format=tournament.terms.format,
        rules=tournament.terms.event.rules if tournament.terms.event else None,
        clubs=[cards[club] for club in tournament.clubs if club in cards],
        status=tournament.status,
        paused=tournament.paused_at is not None,
        starts_at=tournament.starts_at,
        entrant_count=len(tournament.entrants),
        teams=[list(team) for team in tournament.teams],
        round=latest,
        round_count=round_count(tournament),
        tables=[pairing_view(tournament, one) for one in begun if one.round >= earliest_in_play],
        standings=standings.standings(tournament),
        fixture=standings.fixture(tournament),
        side_prizes=standings.side_prizes(tournament),
    )
