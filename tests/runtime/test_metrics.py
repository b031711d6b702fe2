from hangjack_events.errors import Unavailable
from hangjack_runtime.telemetry.metrics import Metrics


async def test_a_gauge_is_left_out_while_its_query_cannot_be_answered():
    metrics, answers = Metrics("lobby"), [3]

    async def query():
        if not answers:
            raise Unavailable
        return answers.pop()

    metrics.queried_gauge("parked_events", "Parked.", query)
    assert b'hangjack_parked_events{service="lobby"} 3.0' in await metrics.scrape()
    assert b"hangjack_parked_events{" not in await metrics.scrape()
