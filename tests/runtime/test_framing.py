import json

from hangjack_runtime.bus.framing import NOBODY, Incoming, encode_call


def test_a_request_that_this_replica_does_not_know_is_refused_under_its_own_id():
    incoming = Incoming.parse(encode_call(7, "from.the.future", NOBODY, b'{"id": "mine"}'), "inbox", {})
    ref, answer = incoming.answer_line(incoming.call).split(b"\t")
    assert ref == b"7"
    assert json.loads(answer).items() >= {"id": "mine", "code": "unsupported", "retryable": True}.items()
