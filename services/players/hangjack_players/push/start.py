"""Putting the parts of Web Push together."""

from hangjack_players.push.messages import follow_news
from hangjack_players.push.sender import PushSender
from hangjack_players.push.services import PushServices
from hangjack_players.push.signing import SigningKey
from hangjack_players.push.subscriptions import PushRequests
from hangjack_players.settings import PlayersSettings
from hangjack_runtime.router import Router
from hangjack_runtime.store import Store


async def start_push(store: Store, router: Router, settings: PlayersSettings) -> None:
    services, key = PushServices(settings.push_test_origin), SigningKey(store.database)
    PushRequests(store, services, key).add_to(router)
    sender = PushSender(store, services, key, settings.public_url.host if settings.public_url else None)
    sender.start()
    await follow_news(store, sender.has_work)
