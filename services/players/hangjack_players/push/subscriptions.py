"""Answering the `push.*` requests. A subscription's row goes with its session's."""

from base64 import urlsafe_b64decode

from cryptography.hazmat.primitives.asymmetric import ec

from hangjack_events.errors import Refusal
from hangjack_events.request import Answer, Caller
from hangjack_events.requests import notifications as asks
from hangjack_players.people.users import lock_user, session_ended
from hangjack_players.push.services import PushServices
from hangjack_players.push.signing import SigningKey
from hangjack_runtime.router import Router
from hangjack_runtime.store import Store, Transaction

MAX_SUBSCRIPTIONS_A_USER = 10


class PushRequests:
    def __init__(self, store: Store, services: PushServices, key: SigningKey) -> None:
        self._store = store
        self._services = services
        self._key = key

    def add_to(self, router: Router) -> None:
        router.add(asks.GetPushKey, self._get_key)
        router.add(asks.SubscribeToPush, self._store.once(self._subscribe))
        router.add(asks.UnsubscribeFromPush, self._store.once(self._unsubscribe))
        router.add(asks.CheckNotifiable, self._check)

    async def _get_key(self, _caller: Caller, _request: asks.GetPushKey) -> Answer:
        return asks.PushKey(key=await self._key.public())

    async def _subscribe(self, tx: Transaction, caller: Caller, request: asks.SubscribeToPush) -> Answer:
        if not (service := self._services.name_of(request.endpoint)):
            raise Refusal("unknown_push_service", "This server cannot send to your browser's push service.")
        try:
            ec.EllipticCurvePublicKey.from_encoded_point(
                ec.SECP256R1(), urlsafe_b64decode(f"{request.p256dh}=")
            )
        except ValueError:
            raise Refusal("bad_request", "`p256dh` is not a P-256 public key.") from None
        await lock_user(tx, caller.user)
        if not await tx.db.fetchval("SELECT true FROM sessions WHERE id = $1 FOR KEY SHARE", caller.session):
            raise session_ended()
        # A browser has one endpoint, which goes to whoever is logged in there now.
        await tx.db.execute(
            "DELETE FROM push_subscriptions WHERE (session_id = $1) <> (endpoint = $2)"
            " AND (session_id = $1 OR endpoint = $2)",
            caller.session,
            request.endpoint,
        )
        await tx.db.execute(
            "INSERT INTO push_subscriptions (session_id, user_id, endpoint, service, p256dh, auth, host)"
            " VALUES ($1, $2, $3, $4, $5, $6, $7)"
            " ON CONFLICT (endpoint) DO UPDATE SET p256dh = $5, auth = $6, host = $7"
            " WHERE push_subscriptions.session_id = $1",
            *(caller.session, caller.user, request.endpoint, service),
            *(request.p256dh, request.auth, request.host),
        )
        await tx.db.execute(
            "DELETE FROM push_subscriptions WHERE session_id IN ("
            " SELECT session_id FROM push_subscriptions WHERE user_id = $1"
            " ORDER BY created_at DESC OFFSET $2)",
            caller.user,
            MAX_SUBSCRIPTIONS_A_USER,
        )
        return Answer()

    async def _unsubscribe(
        self, tx: Transaction, caller: Caller, _request: asks.UnsubscribeFromPush
    ) -> Answer:
        await tx.db.execute("DELETE FROM push_subscriptions WHERE session_id = $1", caller.session)
        return Answer()

    async def _check(self, _caller: Caller, call: asks.CheckNotifiable) -> Answer:
        rows = await self._store.database.fetch(
            "SELECT FROM push_subscriptions JOIN relations USING (user_id)"
            " WHERE user_id = $1 AND other_id = $2 AND kind = 'friend'",
            call.user,
            call.sender,
        )
        return asks.Notifiable(would_be_told=bool(rows))
