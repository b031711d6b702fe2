"""Sending queued notifications. Any replica may take one, and a crash may send it twice."""

import asyncio
from collections import Counter
from dataclasses import dataclass
from datetime import datetime, timedelta

import aiohttp
import structlog
from yarl import URL

from hangjack_players.push.services import PushServices
from hangjack_players.push.signing import SigningKey
from hangjack_runtime.bus.surveys import who_is_looking
from hangjack_runtime.storage.pruning import PRUNE_INTERVAL_S, prune
from hangjack_runtime.store import Store

log = structlog.get_logger()

# A replica wakes for the messages that it queues, so this matters only for retries.
POLL_INTERVAL_S = 5
SEND_LIMIT_S = 10
RETRY_AFTER = timedelta(seconds=15)
MAX_ATTEMPTS = 3
MAX_CLAIMED_AT_ONCE = 64
#: No more are claimed for a push service that has this many unanswered, so a slow one delays no other.
BUSY_SENDS = 64

_CLAIM = """
UPDATE push_messages AS message SET due_at = now() + $1, attempts = attempts + 1
FROM push_subscriptions AS browser
WHERE browser.session_id = message.session_id AND message.ctid = ANY(ARRAY(
    SELECT due.ctid FROM push_messages AS due JOIN push_subscriptions USING (session_id)
    WHERE payload IS NOT NULL AND due_at <= now() AND expires_at > now() AND attempts < $2
        AND service <> ALL($3::text[])
    ORDER BY due_at LIMIT $4 FOR UPDATE OF due SKIP LOCKED
))
RETURNING message.session_id, topic, message.created_at, payload, any_page_will_do,
    ceil(extract(epoch FROM expires_at - now()))::int AS ttl_s, user_id, endpoint, service, p256dh, auth, host
"""


@dataclass(frozen=True)
class PushMessage:
    session_id: str
    topic: str
    created_at: datetime
    payload: str
    any_page_will_do: bool
    ttl_s: int
    user_id: str
    endpoint: str
    service: str
    p256dh: str
    auth: str
    host: str

    @property
    def reader(self) -> str:
        """The message is needless if this user or session has a page in sight."""
        return self.user_id if self.any_page_will_do else f"{self.user_id}/{self.session_id}"


class PushSender:
    def __init__(self, store: Store, services: PushServices, key: SigningKey, host: str | None) -> None:
        self._service = store.service
        self._database = store.database
        self._services = services
        self._key = key
        self._host = host
        self._unanswered: Counter[str] = Counter()
        self._http = aiohttp.ClientSession(
            connector=aiohttp.TCPConnector(limit=0),
            cookie_jar=aiohttp.DummyCookieJar(),
            timeout=aiohttp.ClientTimeout(total=SEND_LIMIT_S),
        )
        self.has_work = asyncio.Event()

    def start(self) -> None:
        self._service.on_exit.push_async_callback(self._http.close)
        self._service.tasks.every(POLL_INTERVAL_S, self._take_due, wake=self.has_work)
        self._service.tasks.every(PRUNE_INTERVAL_S, self._prune)

    async def _take_due(self) -> None:
        busy = [service for service, count in self._unanswered.items() if count >= BUSY_SENDS]
        rows = await self._database.fetch(_CLAIM, RETRY_AFTER, MAX_ATTEMPTS, busy, MAX_CLAIMED_AT_ONCE)
        messages = [PushMessage(**row) for row in rows]
        looking = await who_is_looking(self._service.bus, [message.reader for message in messages])
        for message in messages:
            self._unanswered[message.service] += 1
            self._service.tasks.spawn(self._deliver(message, is_needless=message.reader in looking))
        if messages:
            self.has_work.set()

    async def _deliver(self, message: PushMessage, *, is_needless: bool) -> None:
        try:
            # The list of services may have changed since the browser subscribed.
            if is_needless or not self._services.name_of(message.endpoint):
                await self._finish(message)
            else:
                await self._send(message)
        finally:
            if self._unanswered[message.service] == BUSY_SENDS:
                self.has_work.set()
            self._unanswered[message.service] -= 1

    async def _send(self, message: PushMessage) -> None:
        try:
            status = await self._post(message)
        except (aiohttp.ClientError, TimeoutError) as error:
            # Its text may hold the endpoint, which is a secret.
            log.warning("a push service did not answer", service=message.service, error=type(error).__name__)
            return
        if status in (404, 410):
            await self._database.fetch("DELETE FROM push_subscriptions WHERE endpoint = $1", message.endpoint)
            return
        if status >= 300:
            log.warning("a push service refused a notification", service=message.service, status=status)
        if status != 429 and status < 500:
            await self._finish(message)

    async def _post(self, message: PushMessage) -> int:
        """pywebpush only encrypts, because its own sending follows redirects and reads any answer whole."""
        from pywebpush import WebPusher  # It is slow to import, and many servers never send.

        keys = {"p256dh": message.p256dh, "auth": message.auth}
        body = WebPusher({"endpoint": message.endpoint, "keys": keys}).encode(message.payload.encode())[
            "body"
        ]
        url, contact = URL(message.endpoint, encoded=True), f"https://{self._host or message.host}"
        headers = {
            "Authorization": await self._key.authorization(str(url.origin()), contact),
            "Content-Encoding": "aes128gcm",
            "TTL": str(message.ttl_s),
            "Urgency": "high",
        }
        async with self._http.post(url, data=body, headers=headers, allow_redirects=False) as response:
            return response.status

    async def _finish(self, message: PushMessage) -> None:
        await self._database.fetch(
            "UPDATE push_messages SET payload = NULL WHERE (session_id, topic, created_at) = ($1, $2, $3)",
            message.session_id,
            message.topic,
            message.created_at,
        )

    async def _prune(self) -> None:
        await prune(self._database, "push_messages", "expires_at <= now()")
