"""The server's VAPID key (RFC 8292). It is made on first use, and kept in Postgres and so in backups."""

from base64 import urlsafe_b64encode
from functools import lru_cache
from time import time

from cryptography.hazmat.primitives.serialization import Encoding, PublicFormat
from py_vapid import Vapid

from hangjack_runtime.storage.database import Database

# Apple asks for a new token at most hourly.
TOKEN_REUSE_S = 3600
TOKEN_LIFE_S = 12 * 3600
MAX_TOKENS_KEPT = 256


class SigningKey:
    def __init__(self, database: Database) -> None:
        self._database = database
        self._vapid: Vapid | None = None

    async def public(self) -> str:
        point = (await self._load()).public_key.public_bytes(Encoding.X962, PublicFormat.UncompressedPoint)
        return urlsafe_b64encode(point).decode().rstrip("=")

    async def authorization(self, audience: str, contact: str) -> str:
        expires_at = int(time()) // TOKEN_REUSE_S * TOKEN_REUSE_S + TOKEN_LIFE_S
        return _sign(await self._load(), audience, contact, expires_at)

    async def _load(self) -> Vapid:
        if self._vapid is None:
            new = Vapid()
            new.generate_keys()
            await self._database.fetch(
                "INSERT INTO push_key (private_pem) VALUES ($1) ON CONFLICT DO NOTHING",
                new.private_pem().decode(),
            )
            [(pem,)] = await self._database.fetch("SELECT private_pem FROM push_key")
            self._vapid = Vapid.from_pem(pem.encode())
            # The strict check refuses a contact whose host has no dot, as on a home network.
            self._vapid.conf["no-strict"] = True
        return self._vapid


@lru_cache(MAX_TOKENS_KEPT)
def _sign(vapid: Vapid, audience: str, contact: str, expires_at: int) -> str:
    return str(vapid.sign({"aud": audience, "sub": contact, "exp": expires_at})["Authorization"])
