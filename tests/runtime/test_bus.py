import signal

from hangjack_runtime import bus
from tests.support.waiting import async_wait_until


async def test_a_process_whose_nats_client_gives_up_asks_to_be_stopped(open_store, monkeypatch):
    raised = []
    monkeypatch.setattr(signal, "raise_signal", raised.append)
    monkeypatch.setattr(bus, "MAX_SECONDS_NOT_TRYING", 1)
    service = (await open_store("lobby")).service
    assert not raised

    await service.bus.nats.close()
    assert await async_wait_until(lambda: raised) == [signal.SIGTERM]
