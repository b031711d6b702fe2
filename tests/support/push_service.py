"""A browser's push service and the browser behind it. It checks each signature, and decrypts each message."""

import json
import os
import time
from base64 import urlsafe_b64decode, urlsafe_b64encode
from collections import defaultdict

import http_ece
from cryptography.hazmat.primitives import hashes
from cryptography.hazmat.primitives.asymmetric import ec, utils
from cryptography.hazmat.primitives.serialization import Encoding, PublicFormat

from tests.support.stand_in import Reply, StandIn
from tests.support.waiting import async_wait_until


def encoded(data):
    return urlsafe_b64encode(data).decode().rstrip("=")


def decoded(text):
    return urlsafe_b64decode(f"{text}==")


class PushService(StandIn):
    def __init__(self):
        super().__init__()
        self._browsers = {}
        #: By endpoint: the messages that were taken, and the replies to give before taking any more.
        self.messages, self.replies = defaultdict(list), defaultdict(list)

    def subscribe(self, server_key):
        """Returns the fields of `push.subscribe`."""
        endpoint = f"{self.url}/push/{os.urandom(8).hex()}"
        key, secret = ec.generate_private_key(ec.SECP256R1()), os.urandom(16)
        self._browsers[endpoint] = server_key, key, secret
        point = key.public_key().public_bytes(Encoding.X962, PublicFormat.UncompressedPoint)
        return {"endpoint": endpoint, "p256dh": encoded(point), "auth": encoded(secret)}

    async def message(self, endpoint, number=0):
        await async_wait_until(lambda: len(self.messages[endpoint]) > number, what="a notification")
        return self.messages[endpoint][number]

    def route(self, call):
        endpoint = self.url + call.path
        if self.replies[endpoint]:
            return self.replies[endpoint].pop(0)
        server_key, key, secret = self._browsers[endpoint]
        claims = self._verified_claims(call.headers["Authorization"], server_key)
        assert call.headers["Content-Encoding"] == "aes128gcm"
        message = json.loads(http_ece.decrypt(call.raw_body, private_key=key, auth_secret=secret))
        self.messages[endpoint].append(message | {"ttl": int(call.headers["TTL"]), "from": claims["sub"]})
        return Reply(201)

    def _verified_claims(self, authorization, server_key):
        token, _, key = authorization.removeprefix("vapid t=").partition(",k=")
        assert key == server_key
        signed, _, signature = token.rpartition(".")
        r, s = int.from_bytes(decoded(signature)[:32]), int.from_bytes(decoded(signature)[32:])
        public = ec.EllipticCurvePublicKey.from_encoded_point(ec.SECP256R1(), decoded(key))
        public.verify(utils.encode_dss_signature(r, s), signed.encode(), ec.ECDSA(hashes.SHA256()))
        claims = json.loads(decoded(signed.partition(".")[2]))
        assert claims["aud"] == self.url
        assert 0 < claims["exp"] - time.time() <= 24 * 3600
        return claims
