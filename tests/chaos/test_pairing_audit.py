SEATED_TWICE = """
INSERT INTO lobby.room_events (room, seq, type, version, data)
SELECT room, seq, type, 1, data::json FROM unnest(ARRAY['one', 'two']) AS room, (VALUES
    (1, 'created', '{"kind": "matchmade"}'), (2, 'seat_filled', '{"occupant": {"user": "ann"}}')
) AS entries (seq, type, data)
"""


async def test_a_user_in_two_matchmade_rooms_fails_the_audit(audit_after):
    assert await audit_after("pairing") == []
    [problem] = await audit_after("pairing", SEATED_TWICE)
    assert problem.startswith("user ann: paired into")
