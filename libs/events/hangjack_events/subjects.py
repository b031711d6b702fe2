"""NATS subjects. Every variable part is a validated id or a number, never a player's text."""

from zlib import crc32

# This can never change, because each stored room carries its shard.
SHARD_COUNT = 64

#: Gateways beat here, which shows match workers that players can reach them.
PULSE = "hj.pulse"
#: A match worker has freed shards, or has just started and wants some.
REBALANCE = "hj.rebalance"
#: A match worker has taken shards, so commands that fell between owners can be repeated at once.
SHARDS_TAKEN = "hj.shards-taken"
#: Every gateway gets `SessionsEnded` here.
SESSIONS_ENDED = "hj.sessions-ended"
#: Every gateway gets `UserChanged` here.
USER_CHANGED = "hj.user-changed"
#: The question is user ids with spaces between. Every gateway answers with those that are connected to it.
WHO_IS_ONLINE = "hj.who-is-online"
#: The same, for those with a page in sight. `user/session` asks about one session of a user.
WHO_IS_LOOKING = "hj.who-is-looking"
#: Every process answers with its `Vitals`.
VITALS = "hj.vitals"
#: Match workers send frames here under their users' ids, and every gateway picks out its own.
ANY_USER = "hj.any-user"
ALL_EVENTS = "hj.events.*"


def shard_of(room: str) -> int:
    return crc32(room.encode()) % SHARD_COUNT


def shard(number: int) -> str:
    return f"hj.shard.{number}"


def worker(process: str) -> str:
    return f"hj.worker.{process}"


def calls(service: str) -> str:
    return f"hj.calls.{service}"


def answers(process: str) -> str:
    return f"hj.answers.{process}"


def ready(service: str) -> str:
    return f"hj.ready.{service}"


def user(user_id: str) -> str:
    return f"hj.user.{user_id}"


def spectators(room: str) -> str:
    return f"hj.spectators.{room}"


def events(source: str) -> str:
    return f"hj.events.{source}"


def outbox(source: str) -> str:
    return f"hj.outbox.{source}"


def outbox_head(source: str) -> str:
    return f"hj.outbox-head.{source}"
