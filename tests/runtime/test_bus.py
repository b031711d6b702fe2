import signal

from hangjack_events import subjects
from hangjack_runtime.bus import calls
from hangjack_runtime.bus import connection as bus
from tests.support.waiting import async_wait_until


async def test_a_process_whose_nats_client_gives_up_asks_to_be_stopped(open_store, monkeypatch):
    raised = []
    monkeypatch.setattr(signal, "raise_signal", raised.append)
    monkeypatch.setattr(bus, "MAX_SECONDS_NOT_TRYING", 1)
    service = (await open_store("lobby")).service
    assert not raised

    await service.bus.nats.close()
    assert await async_wait_until(lambda: raised) == [signal.SIGTERM]


async def test_messages_of_any_size_come_whole_and_in_order_whatever_a_listener_does(open_store):
    link, heard = (await open_store("lobby")).service.bus, []

    def hear(data, reply):
        heard.append((data, reply))
        raise RuntimeError

    subscription = await link.listen("test.any", hear)
    sent = [(b"MSG test.any 1 2\r\n" * size, f"reply.{size}") for size in (0, 1, 9000, 2, 1800, 1, 50_000, 3)]
    for payload, reply in sent:
        link.post("test.any", payload, reply)
    await link.flush()
    assert heard == sent

    await link.unlisten(subscription)
    link.post("test.any", b"late")
    await link.flush()
    assert heard == sent


async def test_a_message_that_nats_would_hang_up_on_is_dropped_alone(open_store):
    link, heard = (await open_store("lobby")).service.bus, []
    await link.listen("test.>", lambda data, _reply: heard.append(data))
    link.post("test.a 0\r\n\r\nPUB test.b", b"smuggled")
    link.post("test.a", b"misaddressed", "a reply")
    link.post("test.a", b"x" * (link.nats.max_payload + 1))
    link.post("test.a", b"fine")
    await link.flush()
    assert (heard, link.reconnects) == ([b"fine"], 0)


async def test_a_call_is_repeated_once_it_is_overtaken_but_not_while_it_waits_in_line(
    open_store, monkeypatch
):
    service, now = (await open_store("lobby")).service, [0.0]
    monkeypatch.setattr(calls, "monotonic", lambda: now[0])
    by_shard, by_worker, answers = [], [], []
    await service.bus.listen(subjects.shard(0), lambda data, _reply: by_shard.append(int(data.split()[0])))
    await service.bus.listen("test.worker", lambda data, _reply: by_worker.extend(data.split(b"\n")))

    async def call():
        service.calls.send(0, "move", b"{}", b"{}", lambda frame, _then: answers.append(frame), "")
        await service.bus.flush()

    async def answer(ref, at):
        now[0] = at
        service.bus.post(subjects.answers(service.id), b"%d\tok" % ref, "test.worker")
        await service.bus.flush()
        await service.calls._sweep()
        await service.bus.flush()

    await call()
    await answer(1, at=0)
    for _ in range(3):
        await call()
    await answer(2, at=1.5)
    assert (by_shard, len(by_worker)) == ([1], 3)
    await answer(4, at=2)
    assert (by_shard, len(answers)) == ([1, 3], 3)
