"""The short run keeps every promise, and each audit notices when its promise is broken."""

import asyncpg
import pytest

from hangjack_games.registry import GAMES
from hangjack_tools.chaos import auditor
from hangjack_tools.chaos.report import ChaosReport, show

MOVE = (
    "room = '{room}' AND seq ="
    " (SELECT min(seq) FROM match.events WHERE room = '{room}' AND cause->>'by' = 'person')"
)
LAST = "room = '{room}' AND type = 'match.ended'"
PACKED = "UPDATE match.packed_logs SET"
STRANDED = (
    "INSERT INTO wallet.holds (id, room, title, stake, users)"
    " SELECT 'extra', room, '', 0, '{}' FROM match.rooms WHERE status = 'over' LIMIT 1"
)
SEATED_TWICE = """
INSERT INTO lobby.live_events (room, seq, type, version, data)
SELECT unnest(ARRAY['one', 'two']), 1, 'created', 1, '{"kind": "matchmade", "seats": [{"user": "ann"}]}'
"""
# The room may or may not be packed by now.
LOBBY_EVENT_LOST = """
DELETE FROM lobby.live_events WHERE room = '{room}' AND seq = 2;
UPDATE lobby.packed_rooms SET first_place = first_place + 1 WHERE room = '{room}'
"""
ENDED_AGAIN = "INSERT INTO lobby.live_events VALUES ('{room}', 1000, now(), 'finished', 1, '1')"
GAMES_AGAIN = """
INSERT INTO clubs.tournament_events
SELECT DISTINCT ON (tournament)
    tournament, max(seq) OVER (PARTITION BY tournament) + 1, at, type, version, data
FROM clubs.tournament_events JOIN clubs.tournaments USING (tournament)
WHERE format = 'duplicate' AND status = 'finished'
ORDER BY tournament, type = 'game_ended' DESC
"""
GAMES_UNCOUNTED = """
UPDATE clubs.tournament_events SET data = jsonb_set(data::jsonb, '{{by_forfeit}}', 'true')::json
WHERE type = 'game_ended'
"""


@pytest.fixture
def room(evidence):
    """The evidence is cut down to one match that people played out, which keeps replays quick."""
    room, seen = max(
        evidence.rooms.items(), key=lambda item: (not item[1].absent, 10 < len(item[1].moves) < 60)
    )
    evidence.rooms.clear()
    evidence.rooms[room] = seen
    return room


def test_nothing_is_lost(short_run):
    report = short_run.report
    assert [problem for finding in report.audits for problem in finding.problems] == []
    assert report.passed
    assert report.faults == len(report.pauses) + len(report.left_out) == 8
    assert report.fewest_live_matches >= 6
    assert report.checked["acknowledged moves"] > 200
    assert report.checked["stakes and fees settled"] > 0
    assert report.checked["rulings on a resignation or forfeit"] > 0
    assert report.checked["packed logs"] >= report.checked["rulings"] == report.checked["matches"]
    assert report.checked["games of clubs' events"] > 1
    assert {row.kind: row.worst_s for row in report.pauses}["match-kill"] > 0


async def test_every_game_was_played_and_watched(short_run, evidence):
    db = await asyncpg.connect(short_run.database_url)
    games = await db.fetchval("SELECT array_agg(DISTINCT game) FROM match.rooms WHERE status = 'over'")
    await db.close()
    assert set(games) == set(GAMES)
    assert any(view.seat is None for seen in evidence.rooms.values() for view in seen.views)


@pytest.mark.parametrize(
    ("audit", "damage", "complaint"),
    [
        ("moves", f"DELETE FROM match.events WHERE {MOVE}", "is in the log 0 times"),
        (
            "moves",
            "INSERT INTO match.events (room, seq, type, version, data, cause, receipt)"
            " SELECT room, -seq + 1000000, type, version, data, cause,"
            " (receipt::jsonb || '{{\"seq\": 1000000}}')::json FROM match.events"
            " WHERE room = '{room}' AND cause->>'by' = 'person' AND receipt IS NOT NULL LIMIT 1",
            "is in the log 2 times",
        ),
        (
            "moves",
            "UPDATE match.events SET cause = (cause::jsonb || '{{\"move\": {{}}}}')::json"
            " WHERE room = '{room}' AND cause->>'by' = 'person'",
            "but is {}",
        ),
        ("logs", "DELETE FROM match.events WHERE room = '{room}' AND seq = 3", "match.events has"),
        ("logs", LOBBY_EVENT_LOST, "lobby.room_events has"),
        ("views", f"DELETE FROM match.events WHERE {LAST}", "which the log does not reach"),
        (
            "views",
            "UPDATE match.events SET data = jsonb_set(data::jsonb, '{{result,winners}}', '[7]')::json"
            f" WHERE {LAST}",
            "is not what the log gives",
        ),
        (
            "views",
            "UPDATE match.events SET type = 'x' WHERE room = '{room}' AND seq = 3",
            "cannot be replayed",
        ),
        (
            "rulings",
            "UPDATE match.events SET data = jsonb_set(data::jsonb, '{{result,winners}}', '[7]')::json"
            f" WHERE {LAST}",
            "and the ruling Result(",
        ),
        (
            "rulings",
            "UPDATE match.outbox SET data = jsonb_set(data::jsonb, '{{result,winners}}', '[7]')::json"
            " WHERE type = 'match.ended'",
            "the published result is not the log's",
        ),
        ("packing", f"{PACKED} parts = regexp_replace(parts, '\x1e[^\x1e]*$', '')", "is not whole"),
        ("packing", f"{PACKED} seq_offsets[2] = seq_offsets[2] + 1", "is not whole"),
        ("packing", f"{PACKED} times = times[2:]", "is not whole"),
        ("packing", "DELETE FROM match.packed_logs WHERE room = '{room}'", "not all of its log is packed"),
        ("packing", "INSERT INTO match.live_parts VALUES (now(), 1, '{room}', '')", "not all of its log"),
        ("endings", f"DELETE FROM match.events WHERE {LAST}", "has not ended"),
        (
            "endings",
            "UPDATE match.events SET data = json_build_object('result', json_build_object('reason',"
            f" 'abandoned')) WHERE {LAST}",
            "was abandoned",
        ),
        ("consumers", "UPDATE lobby.consumer_cursors SET position = position - 1", "lobby.results is at"),
        ("consumers", "DELETE FROM match.outbox WHERE position = 2", "match's outbox has"),
        (
            "consumers",
            "INSERT INTO lobby.parked_events VALUES ('results', 1, '1', 'an error')",
            "lobby.results has parked 1",
        ),
        ("effects", ENDED_AGAIN, "has finished 2 times"),
        (
            "effects",
            "DELETE FROM match.outbox WHERE type = 'match.ended' AND data->>'room' = '{room}'",
            "match.outbox has match.ended 0 times",
        ),
        ("clubs", "UPDATE clubs.season_results SET won = won + 1", "season_results is not what its stream"),
        ("clubs", "DELETE FROM clubs.event_pairings WHERE pairing = 1", "event_pairings is not what"),
        ("clubs", "UPDATE clubs.tournaments SET champions = '{{}}'", "tournaments is not what its stream"),
        ("clubs", "DELETE FROM clubs.members WHERE role = 'member'", "roster is not what its stream gives"),
        ("clubs", "UPDATE clubs.clubs SET closed = true", "row is not what its stream gives"),
        ("clubs", GAMES_AGAIN, "its game was counted 2 times"),
        ("clubs", GAMES_UNCOUNTED, "its game was counted 0 times"),
        ("clubs", "INSERT INTO match.sealed_rooms VALUES ('{room}', 'set')", "still sealed"),
    ],
    ids=lambda value: value[:24],
)
async def test_a_damaged_database_fails_its_audit(audit_after, passes, room, audit, damage, complaint):
    await passes(audit)
    problems = "\n".join(await audit_after(audit, damage.format(room=room), room))
    assert complaint in problems


async def test_a_move_that_nobody_was_told_of_fails_the_audit(audit_after, evidence, room):
    untold = evidence.rooms[room].moves.pop()
    assert await audit_after("moves") == [f"room {room}: the move at {untold.seq} was never acknowledged"]


async def test_a_member_whose_joining_was_lost_fails_the_audit(audit_after, evidence):
    club, roles = next(iter(evidence.members.items()))
    roles["told"] = "member"
    [problem] = await audit_after("clubs")
    assert problem.startswith(f"club {club}: its members are not")


async def test_a_view_from_another_branch_fails_the_audit(audit_after, evidence, room):
    views = evidence.rooms[room].views
    middle = sorted(views, key=lambda view: view.seq)[len(views) // 2]
    views.add(middle._replace(digest=b"another branch"))
    [problem] = await audit_after("views")
    assert f"was shown at {middle.seq} is not what the log gives" in problem


async def test_a_client_that_never_saw_the_end_fails_the_audit(audit_after, evidence, room):
    evidence.rooms[room].last_seen["straggler"] = 5
    [problem] = await audit_after("views")
    assert "straggler was last shown 5" in problem


async def test_a_time_out_fails_the_audit_unless_the_player_was_absent(audit_after, evidence):
    for seen in evidence.rooms.values():
        seen.absent.clear()
    problems = "\n".join(await audit_after("clocks"))
    assert "lost a turn" in problems
    assert "lost their seat" in problems


async def test_a_mishap_is_reported_as_a_failure(short_run, evidence, room, capsys, monkeypatch):
    monkeypatch.setattr(auditor, "AUDITS", {name: auditor.AUDITS[name] for name in ("logs", "recovery")})
    evidence.failures += [f"failure [{number}]" for number in range(12)]
    findings = await auditor.run_audits(short_run.database_url, evidence)
    show(ChaosReport(**{**vars(short_run.report), "audits": findings}))
    printed = capsys.readouterr().out
    assert "FAILED The stack got over every fault" in printed
    assert "failure [9]\n         and 2 more" in printed


async def test_a_wrong_balance_or_a_stranded_stake_fails_the_audit(audit_after):
    assert await audit_after("coins") == []
    assert "has a balance of 7" in (await audit_after("coins", "UPDATE wallet.wallets SET balance = 7"))[0]
    assert await audit_after("coins", STRANDED) == ["hold extra is stranded: its match is over"]


async def test_a_user_in_two_matchmade_rooms_fails_the_audit(audit_after):
    assert await audit_after("pairing") == []
    [problem] = await audit_after("pairing", SEATED_TWICE)
    assert problem.startswith("user ann: paired into")
