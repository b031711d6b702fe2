import json
import secrets
from datetime import UTC, datetime, timedelta

from hangjack_ops.messaging import as_service
from hangjack_players.admin.roles import set_role
from hangjack_runtime.storage.audit import operator
from tests.support.in_process import run_in_thread
from tests.support.sockets import database, query


async def set_admin(stack, user, admin=True):
    async with database(stack) as db, as_service(db, "players") as players:
        await set_role(players, operator(), user, admin=admin)


async def command(stack, *arguments):
    return await run_in_thread(*arguments, "--data-dir", stack.data_dir)


def tomorrow():
    return (datetime.now(UTC) + timedelta(days=1)).isoformat()


async def reported_message(sender, reporter, room, text="You cheat."):
    message = (await sender.ok("chat.send", room=room, channel="table", text=text))["line"]["message"]
    await reporter.ok("chat.report", message=message, reason="abuse")
    return message


async def park(stack, service, consumer, event_type="test.nothing", data="{}"):
    """Returns its position, which no real event has."""
    position = 10**12 + secrets.randbelow(10**9)
    entry = {"position": position, "type": event_type, "version": 1, "data": data, "at": tomorrow()}
    await query(
        stack,
        f"INSERT INTO {service}.parked_events (consumer, position, entry, error) VALUES ($1, $2, $3, $4)",
        consumer,
        position,
        json.dumps(entry),
        "KeyError('seats')",
    )
    return position
