"""What each player has had of the amounts that are limited by day."""

from collections import Counter
from collections.abc import AsyncIterator, Iterable
from contextlib import asynccontextmanager
from datetime import UTC, date, datetime
from typing import Literal

from hangjack_runtime.database import Connection, Database
from hangjack_wallet.economy import Rewards

Name = Literal["daily_bonus", "small_victories", "computer_stakes"]

DAYS_KEPT = 30
MAX_ROWS_PRUNED = 20_000


def today() -> date:
    return datetime.now(UTC).date()


class Allowances:
    def __init__(self, rewards: Rewards, used: dict[tuple[str, date, str], int]) -> None:
        self.limits: dict[Name, int] = {
            "daily_bonus": rewards.daily_bonus,
            "small_victories": rewards.small_victories_a_day,
            "computer_stakes": rewards.computer_stakes_a_day,
        }
        self.used = Counter(used)
        self.changed: set[tuple[str, date, str]] = set()

    def take(self, user: str, day: date, name: Name, wanted: int) -> int:
        """As much of `wanted` as the day has left."""
        taken = max(0, min(wanted, self.limits[name] - self.used[user, day, name]))
        if taken:
            self.used[user, day, name] += taken
            self.changed.add((user, day, name))
        return taken


@asynccontextmanager
async def open_allowances(
    db: Connection, rewards: Rewards, users: Iterable[str], days: Iterable[date]
) -> AsyncIterator[Allowances]:
    """To take from them, lock the users' wallets first."""
    rows = await db.fetch(
        "SELECT user_id, day, name, used FROM allowances WHERE user_id = ANY($1) AND day = ANY($2)",
        list(users),
        list(days),
    )
    allowances = Allowances(rewards, {(user, day, name): used for user, day, name, used in rows})
    yield allowances
    if allowances.changed:
        await db.execute(
            "INSERT INTO allowances SELECT * FROM unnest($1::text[], $2::date[], $3::text[], $4::bigint[])"
            " ON CONFLICT (user_id, day, name) DO UPDATE SET used = excluded.used",
            *zip(*((*key, allowances.used[key]) for key in allowances.changed), strict=True),
        )


async def prune_allowances(database: Database) -> None:
    await database.fetch(
        "DELETE FROM allowances WHERE ctid = ANY(ARRAY("
        " SELECT ctid FROM allowances WHERE day < current_date - $1::integer LIMIT $2))",
        DAYS_KEPT,
        MAX_ROWS_PRUNED,
    )
