"""The admin console's requests about tournaments."""

from hangjack_clubs.tournaments.cups import announcing
from hangjack_events.request import Answer
from hangjack_events.requests import admin_play as asks
from hangjack_runtime.console import action, add_common_handlers
from hangjack_runtime.router import Router
from hangjack_runtime.storage.audit import Actor
from hangjack_runtime.store import Store, Transaction


async def start_console(store: Store, router: Router) -> None:
    add_common_handlers(store, router)
    router.add(asks.CreateTournament, action(store, _create))
    router.add(asks.CancelTournament, action(store, _cancel))


async def _create(tx: Transaction, actor: Actor, request: asks.CreateTournament) -> Answer:
    terms = announcing.checked_terms(request.model_dump(exclude={"type", "id"}))
    return asks.TournamentCreated(tournament=await announcing.create(tx.db, actor, terms))


async def _cancel(tx: Transaction, actor: Actor, request: asks.CancelTournament) -> Answer:
    await announcing.call_off(tx.db, actor, request.tournament, request.reason)
    return Answer()
