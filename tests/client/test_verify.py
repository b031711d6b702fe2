import json

import pytest

from hangjack_client.archive import verify
from hangjack_games.registry import GAMES
from tests.client.tables import ENTROPY, Table, edited, first, played


def fault(log, edit):
    verdict = verify(edited(log, edit))
    assert not verdict.ok
    return verdict.seq, verdict.problem


def setting(seq, *path):
    """An edit that puts the last of `path` at the place that the rest of it names."""
    *parents, key, value = path

    def edit(entries):
        place = entries[seq - 1]
        for parent in parents:
            place = place[parent]
        place[key] = value

    return edit


@pytest.mark.parametrize("game", GAMES)
def test_an_honest_match_passes(game):
    table = played(game)
    verdict = verify(table.log, commitment=table.entries[0].data["commitment"].upper(), entropies=[ENTROPY])
    assert verdict.ok
    assert verdict.result == table.match.result
    assert verdict.moves == sum(bool(entry.cause and entry.cause.kind == "move") for entry in table.entries)
    assert verdict.streams >= 1


def test_all_twos_under_house_rules_passes():
    options = {"players": 2, "target": 7, "free_following": True, "give_needs_trump": True, "game_points": 2}
    table = Table("all_fours", options=options).finish()
    verdict = verify(table.log, entropies=[ENTROPY])
    assert (verdict.ok, len(table.match.seats), len(verdict.result.winners)) == (True, 2, 1)


@pytest.mark.parametrize(
    ("game", "event", "pile"),
    [
        ("all_fours", "dealt", "deck"),
        ("psychic", "prizes_shuffled", "order"),
        ("castle_duel", "dealt", "pile"),
        ("ascent", "pile_shuffled", "order"),
    ],
)
def test_a_stacked_shuffle_is_reported_at_its_seq(game, event, pile):
    log = played(game).log
    last = [entry for entry in log.events if entry.type == event][-1]
    cards = last.data[pile]
    seq, problem = fault(log, setting(last.seq, "data", pile, [*cards[1:], cards[0]]))
    assert seq == last.seq
    assert problem.startswith(f"{event}.{pile}[")


def test_no_entry_of_a_game_can_be_changed_or_dropped_unnoticed():
    log = played("psychic").log

    def drop(seq):
        def edit(entries):
            del entries[seq - 1]
            for number, entry in enumerate(entries, 1):
                entry["seq"] = number

        return edit

    for entry in log.events[2:-1]:
        assert fault(log, drop(entry.seq))[0] >= entry.seq
        for field, value in entry.data.items():
            if isinstance(value, int):
                assert fault(log, setting(entry.seq, "data", field, value + 1))[0] == entry.seq


def test_a_move_must_be_legal_in_turn_and_the_players_own():
    log = played("all_fours").log
    play = next(entry for entry in log.events if entry.type == "card_played" and entry.cause.by == "person")
    kick = [entry for entry in log.events[: play.seq] if entry.type == "kicked"][-1].data["card"]

    def play_the_kick(entries):
        entries[play.seq - 1]["data"]["card"] = entries[play.seq - 1]["cause"]["move"]["card"] = kick

    for edit, words in [
        (play_the_kick, "is not legal"),
        (setting(play.seq, "cause", "seat", play.cause.seat + 1), "out of turn"),
        (setting(play.seq, "cause", "by", "bot"), "a computer moved for the person"),
        (setting(play.seq, "cause", "kind", "tick"), "while a move was due"),
        (setting(play.seq, "cause", None), "no move or tick"),
        (setting(play.seq, "data", "card", []), "malformed"),
    ]:
        seq, problem = fault(log, edit)
        assert (seq, words in problem) == (play.seq, True), problem


def test_the_seed_the_entropy_and_the_result_are_held_to():
    log = played("all_fours").log
    last, winners = len(log.events), log.events[-1].data["result"]["winners"]
    assert fault(log, setting(last, "data", "seed", "00" * 32))[0] == 1
    assert fault(log, setting(2, "data", "entropies", 0, "11" * 32))[0] == first(log, "dealt").seq
    assert "computer, yet has entropy" in fault(log, setting(2, "data", "entropies", 3, "11" * 32))[1]
    assert fault(log, setting(last, "data", "result", "winners", [1 - winners[0], 3 - winners[0]]))[0] == last
    assert fault(log, setting(last, "data", "result", "reason", "abandoned"))[0] == last
    assert fault(log, setting(3, "cause", "seat", 0))[0] == 3
    assert fault(log, lambda entries: entries.pop(9))[0] == 10
    assert "goes on" in fault(log, lambda entries: entries.append(entries[-1] | {"seq": last + 1}))[1]
    assert verify(log, commitment="00" * 32).seq == 1
    assert verify(log, entropies=["11" * 32]).seq == 2
    assert not verify(edited(log, list.clear)).ok


def test_an_abandoned_match_passes_but_cannot_claim_a_winner():
    log = Table("psychic").step().change(lambda change: change.stop("operator")).log
    assert verify(log).result.reason == "abandoned"
    assert "not decided" in fault(log, setting(len(log.events), "data", "result", "reason", "won"))[1]


def test_a_failure_under_other_rules_says_which_release_to_use():
    log = edited(played("psychic").log, setting(2, "data", "rules_version", 99))
    assert verify(log).ok
    assert "version 99" in fault(log, setting(first(log, "prize_turned").seq, "data", "prize", 14))[1]


def test_the_command_checks_a_file_with_no_server(hangjack, tmp_path):
    log, file = played("castle_duel").log, tmp_path / "match.json"
    file.write_bytes(log.to_json())
    done = hangjack("verify", file, "--entropy", ENTROPY)
    assert (done.exit_code, "those of this release" in done.stdout) == (0, True)

    file.write_bytes(edited(log, setting(2, "data", "rules", "cards", "catapult", "name", "Other")).to_json())
    assert json.loads(hangjack("verify", file, "--json").stdout)["shipped_content"] is False

    seq = first(log, "played").seq
    file.write_bytes(edited(log, setting(seq, "type", "\x1b[2J")).to_json())
    done = hangjack("verify", file)
    assert (done.exit_code, f"FAILED at seq {seq} " in done.stdout) == (1, True)
    done = hangjack("replay", file)
    assert (done.exit_code, f"seq {seq}" in done.stderr, "\x1b" in done.output) == (1, True, False)

    file.write_text('{"room": "r"}')
    done = hangjack("verify", file)
    assert done.exit_code == 2
    assert "is not one match's file: the game is missing; the field events is missing." in done.stderr
    assert "No such file" in hangjack("verify", tmp_path / "absent.json").stderr
