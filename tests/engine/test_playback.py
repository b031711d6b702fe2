import re

import pytest

from hangjack_client.archive import UnreadableLog, face_up, fold, updates_seen, verify
from hangjack_client.archive.story import Story
from hangjack_engine.playback import moments
from hangjack_games.registry import GAMES
from tests.client.tables import Table, edited, first, played


@pytest.mark.parametrize("game", GAMES)
def test_a_log_gives_back_exactly_the_updates_that_were_sent(game):
    table = played(game)
    for seat, sent in table.sent.items():
        assert list(updates_seen(table.log, seat)) == sent
    assert fold(table.log).status == table.match.status


@pytest.mark.parametrize("game", GAMES)
@pytest.mark.parametrize("pace", ["normal", "instant"])
def test_absences_timeouts_and_votes_replay_and_verify(game, pace):
    table = Table(game, pace=pace, watched=[0])

    table.change(lambda change: change.set_away(1, True))
    while not table.match.seats[0].held:
        table.step(by="clock")
    table.change(lambda change: (change.give_back(0), change.give_back(1), change.set_away(1, False)))
    table.change(lambda change: change.hold(1, "left"))
    table.step()
    table.change(lambda change: change.vote_to_resign(0, True))

    # The seat that left was the first to give up, unless it was a partner.
    sides = table.match.started.sides
    assert table.match.result.ending == ("resignation" if sides[0] == sides[1] else "forfeit")
    assert list(updates_seen(table.log, 0)) == table.sent[0]
    assert verify(table.log).ok
    told = "\n".join(Story(table.log, {}).as_seen(0, len(table.entries)))
    assert "(out of time)" in told
    assert "Seat 0 offers to resign" in told


@pytest.mark.parametrize("game", GAMES)
def test_changes_in_one_commit_are_one_update_but_still_moments_of_their_own(game):
    table = played(game)
    log = edited(table.log, lambda entries: [entry.update(at=entries[0]["at"]) for entry in entries])
    assert [moment.match.seq for moment in moments(log)] == [update.seq for update in table.sent[1]]
    (update,) = updates_seen(log, 1)
    assert update.events == [notice for sent in table.sent[1] for notice in sent.events]
    assert update.view == table.sent[1][-1].view


def test_a_match_whose_rules_failed_at_the_start_still_replays():
    def break_the_rules(entries):
        entries[1]["data"]["rules"] = None
        entries[2:] = [entries[-1] | {"seq": 3, "at": entries[1]["at"]}]
        entries[2]["data"]["result"] = {"reason": "abandoned"}

    log = edited(played("all_fours").log, break_the_rules)
    assert verify(log).ok
    assert [(update.view, update.result.reason) for update in updates_seen(log, 0)] == [(None, "abandoned")]
    assert list(Story(log, {}).face_up(3))[-1].endswith("The match is abandoned")


def test_a_fold_stops_at_any_entry():
    log = played("psychic").log
    bid = first(log, "bid_made")
    assert face_up(fold(log, bid.seq - 1)).face_down == (None, None)
    assert face_up(fold(log, bid.seq)).face_down == (bid.data["card"], None)
    assert fold(log, bid.seq).seq == bid.seq


@pytest.mark.parametrize("game", GAMES)
def test_the_table_can_be_shown_in_the_middle_of_a_move(game):
    log = played(game).log
    one_of_each = {entry.type: entry.seq for entry in reversed(log.events)}
    for seq in {1, *one_of_each.values()}:
        assert f"{seq + 1:>5}  " not in "\n".join(Story(log, {}).face_up(seq))


@pytest.mark.parametrize("game", GAMES)
def test_every_event_is_told_in_words(game):
    log = played(game).log
    for lines in (Story(log, {}).face_up(len(log.events)), Story(log, {}).as_seen(1, len(log.events))):
        assert not [line for line in lines if re.match(r" *\d+  [a-z_.]+(:|$)", line)]


def test_a_seats_story_holds_its_own_cards_and_no_others():
    log = played("all_fours").log
    dealt = first(log, "dealt")
    seat = dealt.data["dealer"]
    told = "\n".join(Story(log, {}).as_seen(seat, dealt.seq + 1))
    shown = set(re.findall(r"\b[2-9TJQKA][SHDC]\b", told))
    assert shown == {*dealt.data["hands"][seat], first(log, "kicked").data["card"]}


def test_a_log_with_no_ending_is_refused():
    with pytest.raises(UnreadableLog, match="does not end"):
        fold(edited(played("psychic").log, list.pop))
