"""A command's one question to a data folder's database."""

import asyncio
from collections.abc import Awaitable, Callable
from pathlib import Path
from typing import TypeVar

import asyncpg

from hangjack.errors import CommandError
from hangjack.launcher.servers import database_of
from hangjack.messaging import Database
from hangjack_runtime.database import CONNECT_ERRORS

T = TypeVar("T")

DATABASE_LIMIT_S = 30


def ask_database(
    data_dir: Path, question: Callable[[Database], Awaitable[T]], limit_s: float = DATABASE_LIMIT_S
) -> T:
    async def connect_and_ask(url: str) -> T:
        async with asyncio.timeout(limit_s):
            db = await asyncpg.connect(url)
            try:
                return await question(db)
            finally:
                db.terminate()

    with database_of(data_dir) as url:
        try:
            return asyncio.run(connect_and_ask(url))
        except CONNECT_ERRORS as error:
            raise CommandError(f"Cannot use the database: {str(error) or 'it did not answer'}.") from None
