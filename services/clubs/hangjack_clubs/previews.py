"""What a club's or a tournament's link shows in a chat app. It names no person."""

from functools import partial

from hangjack_clubs.clubs.membership import cards_of
from hangjack_clubs.clubs.reading import card_behind
from hangjack_clubs.tournaments.repository import Tournaments
from hangjack_clubs.tournaments.storage.streams import no_such_tournament
from hangjack_engine.options import game_named
from hangjack_events.request import Caller
from hangjack_events.requests.previews import LinkPreview, PreviewClubInvitation, PreviewTournament
from hangjack_runtime.router import Router
from hangjack_runtime.storage.database import Database


def add_previews(database: Database, tournaments: Tournaments, router: Router) -> None:
    router.add(PreviewClubInvitation, partial(_of_invitation, database))
    router.add(PreviewTournament, partial(_of_tournament, database, tournaments))


async def _of_invitation(database: Database, _caller: Caller, call: PreviewClubInvitation) -> LinkPreview:
    async with database.connection() as db:
        card = await card_behind(db, call.invitation)
    return LinkPreview(title=f"Join {card.name}", description="You are invited to this card club.")


async def _of_tournament(
    database: Database, tournaments: Tournaments, _caller: Caller, call: PreviewTournament
) -> LinkPreview:
    """It gives no time, which can change, and which a chat app would not put in its reader's zone."""
    async with database.connection() as db:
        tournament = await tournaments.read(db, call.tournament)
        terms = tournament.terms
        if terms.is_members_only:
            raise no_such_tournament()
        cards = await cards_of(db, tournament.clubs)
    hosts = " against ".join(cards[club].name for club in tournament.clubs)
    game = game_named(terms.game).title
    return LinkPreview(title=terms.name, description=f"{game}: {hosts}" if hosts else f"A cup of {game}.")
