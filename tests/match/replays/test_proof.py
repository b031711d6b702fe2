"""The checker behind "Verify this match", run in Node against logs that the Python rules wrote."""

import json
import subprocess
from functools import cache
from pathlib import Path

import pytest

from hangjack_games.chance import commitment_of
from hangjack_games.registry import GAMES
from tests.games.probes import probe_of
from tests.match.replays.logs import ENTROPY, finished_log
from tests.support.checkout import ROOT

HERE = Path(__file__).parent
VECTORS = json.loads((ROOT / "tests" / "games" / "chance_vectors.json").read_text())
OTHER = "cd" * 32

PROBES = {
    game.id: probe_of(game)
    for game in GAMES.values()
    if (ROOT / f"web/src/games/{game.id}/shuffles.ts").exists()
}
CHANGES = [
    (game, event, field)
    for game, probe in PROBES.items()
    for event, fields in probe.DEALT_FIELDS.items()
    for field in fields
]


@cache
def first_seed_with_every_dealing(game, seats):
    logs = ((seed, finished_log(game, seed, seats=seats)) for seed in range(40))
    kinds = PROBES[game].DEALT_FIELDS.keys()
    return next(seed for seed, log in logs if kinds <= {e["type"] for e in log})


def honest(game, seats=None):
    seed = first_seed_with_every_dealing(game, seats)
    log = finished_log(game, seed, seats=seats)
    own = {"commitment": log[0]["data"]["commitment"], "entropy": ENTROPY, "accepted": True}
    return {"room": f"{game}-{seed}", "log": log, "own": own}


def last(case, event):
    return next(entry for entry in reversed(case["log"]) if entry["type"] == event)


def altered(value):
    if isinstance(value, list):
        return [*value[:-1], altered(value[-1])]
    return value + 20 if isinstance(value, int) else f"not {value}"


def with_card_changed(game, event, field):
    case = honest(game)
    data = last(case, event)["data"]
    data[field] = altered(data[field])
    return case


def psychic(own=(), **changes):
    """`changes` gives new fields for the entries `opened`, `started` and `ended`."""
    case = honest("psychic")
    for name, index in {"opened": 0, "started": 1, "ended": -1}.items():
        case["log"][index]["data"].update(changes.get(name, {}))
    return {**case, "own": None if own is None else {**case["own"], **dict(own)}}


def shared():
    log = finished_log("all_fours", shared_seed=bytes(range(32)))
    own = {"commitment": log[0]["data"]["commitment"], "entropy": ENTROPY, "accepted": True}
    return {"room": "all_fours-0", "log": log, "own": own}


ANOTHER_SEED = {"ended": {"seed": OTHER}, "opened": {"commitment": commitment_of(bytes.fromhex(OTHER))}}

#: A case, and what it should find of the seed, the entropy and the shuffles.
DOUBTS = {
    "All Twos": (lambda: honest("all_fours", seats=2), "passed passed passed"),
    "a changed seed": (lambda: psychic(ended={"seed": OTHER}), "failed passed failed"),
    "a changed seed and commitment": (lambda: psychic(**ANOTHER_SEED), "failed passed failed"),
    "another commitment was shown": (lambda: psychic({"commitment": OTHER}), "failed passed passed"),
    "accepted entropy was dropped": (lambda: psychic({"entropy": OTHER}), "passed failed passed"),
    "a seat that was given up": (
        lambda: psychic({"entropy": OTHER, "user": "someone who left"}),
        "passed unproved passed",
    ),
    "a seated person's entropy was dropped": (
        lambda: psychic(
            {"entropy": OTHER, "user": "ann"}, started={"seats": [{"user": "ann"}, {"bot": "easy"}]}
        ),
        "passed failed passed",
    ),
    "late entropy": (lambda: psychic({"entropy": OTHER, "accepted": False}), "unproved unproved passed"),
    "the answer to the entropy was lost": (lambda: psychic({"accepted": False}), "passed passed passed"),
    "a computer's entropy": (
        lambda: psychic(started={"entropies": [ENTROPY, OTHER]}),
        "passed failed failed",
    ),
    "no record": (lambda: psychic(None), "unproved unproved passed"),
    "no record, and a changed seed": (lambda: psychic(None, ended={"seed": OTHER}), "failed unproved failed"),
    "another room's log": (lambda: {**psychic(), "room": "other"}, "passed passed failed"),
    "shared deals": (shared, "passed unproved passed"),
    "deals that only claim to be shared": (
        lambda: psychic(opened={"shared_deals": True}),
        "passed unproved failed",
    ),
    "later rules": (lambda: psychic(started={"rules_version": 99}), "passed passed unproved"),
    "a missing entry": (lambda: {**psychic(), "log": psychic()["log"][:5] + psychic()["log"][6:]}, "failed"),
}


@pytest.fixture(scope="module")
def checked():
    cases = {
        **{game: honest(game) for game in PROBES},
        **{" ".join(change): with_card_changed(*change) for change in CHANGES},
        **{name: case() for name, (case, _) in DOUBTS.items()},
    }
    output = subprocess.check_output(
        ["node", HERE / "prove.mjs"],
        cwd=ROOT / "web",
        input=json.dumps({"games": list(PROBES), "cases": cases, "vectors": VECTORS}).encode(),
        timeout=120,
    )
    return json.loads(output)


def test_the_browser_draws_the_published_vectors(checked):
    assert checked["vectors"] == [
        {name: vector[name] for name in ("commitment", "draws", "shuffled")} for vector in VECTORS
    ]


@pytest.mark.parametrize("game", PROBES)
def test_an_honest_match_passes(checked, game):
    proof = checked["proofs"][game]
    assert proof["status"] == "passed", proof
    count = sum(entry["type"] in PROBES[game].SHUFFLES for entry in honest(game)["log"])
    assert proof["findings"][2]["text"].startswith(f"All {count} shuffles" if count > 1 else "The shuffle ")


@pytest.mark.parametrize("change", CHANGES, ids=" ".join)
def test_a_changed_card_is_caught_at_its_entry(checked, change):
    game, event, _ = change
    proof = checked["proofs"][" ".join(change)]
    assert proof["status"] == "failed"
    assert f"at entry {last(honest(game), event)['seq']}:" in proof["findings"][2]["text"]


@pytest.mark.parametrize("name", DOUBTS)
def test_it_claims_no_more_than_it_can_prove(checked, name):
    proof, expected = checked["proofs"][name], DOUBTS[name][1].split()
    assert [finding["status"] for finding in proof["findings"]] == expected
    assert proof["status"] == next(
        status for status in ("failed", "unproved", "passed") if status in expected
    )
