"""A worker's own subject, where a process that knows its shards sends calls for all of them at once."""

from collections.abc import Mapping

from hangjack_events import subjects
from hangjack_match.sharding.shard import Shard, ShardContext
from hangjack_runtime.bus.framing import Incoming, split_shard_calls


async def start_intake(context: ShardContext, subject: str, shards: Mapping[int, Shard]) -> None:
    bus, capacity, calls = context.bus, context.capacity, context.calls

    def receive(data: bytes, reply_to: str) -> None:
        if not data or capacity.drops_calls():
            return
        # Parsing them all first keeps the processor's caches warm, for this loop and for the next.
        taken = []
        for number, call in split_shard_calls(data):
            shard = shards.get(int(number))
            if shard and shard.is_open:
                taken.append((shard, Incoming.parse(call, reply_to, calls)))
            else:  # The shard has moved. Its new owner's answer tells the sender so.
                bus.post(subjects.shard(int(number)), call, reply_to)
        for shard, incoming in taken:
            shard.take(incoming)

    await bus.listen(subject, receive)
