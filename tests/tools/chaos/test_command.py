import json
import subprocess
from itertools import islice

import psutil
import pytest
from typer.testing import CliRunner

from hangjack.main import app
from hangjack_ops.launcher.processes import is_alive
from hangjack_ops.launcher.scratch import environment_without_settings
from hangjack_ops.launcher.stack import HANGJACK
from hangjack_ops.services import SERVICES
from hangjack_tools.chaos import run
from hangjack_tools.chaos.auditor import AuditFinding
from hangjack_tools.chaos.faults import DEFAULT_KINDS, shuffled_faults
from hangjack_tools.chaos.report import ChaosReport
from tests.support.waiting import wait_until

# The hardest case: SIGTERM acts through SIGINT, which such a job inherits as ignored.
AS_A_BACKGROUND_JOB = ("sh", "-c", 'trap "" INT; exec "$@"', "sh")


def test_a_seed_decides_the_faults_and_a_round_strikes_every_part():
    def dealt(seed):
        return [
            (kind, rng.random())
            for kind, rng in islice(shuffled_faults(DEFAULT_KINDS, seed), len(DEFAULT_KINDS))
        ]

    assert dealt(1) == dealt(1) != dealt(2)
    assert {kind for kind, _ in dealt(1)} >= {
        f"{role}-{how}" for role in (*SERVICES, "nats", "postgres") for how in ("kill", "stop", "freeze")
    }


def test_an_unknown_fault_is_refused_with_the_known_ones():
    result = CliRunner().invoke(app, ["chaos", "--fault", "meteor"])
    assert result.exit_code == 2
    assert "There is no fault 'meteor'" in result.output
    assert "match-kill" in result.output


@pytest.mark.parametrize("passed", [True, False])
def test_the_exit_code_and_the_json_give_the_verdict(monkeypatch, passed):
    findings = [AuditFinding("logs", "No gap.", 0 if passed else 1, [] if passed else ["a gap"])]
    figures = {"seed": 1, "seconds": 1, "faults": 1, "fewest_live_matches": 1, "checked": {}, "pauses": []}
    monkeypatch.setattr(
        run, "run_chaos", lambda *_, **__: ChaosReport(passed=passed, audits=findings, **figures)
    )
    result = CliRunner().invoke(app, ["chaos", "--json"])
    assert result.exit_code == (0 if passed else 1)
    assert json.loads(result.stdout)["passed"] is passed


def test_an_interruption_during_a_freeze_leaves_no_process_and_no_file(tmp_path):
    options = ["--matches=1", "--match-workers=1", "--gateways=1", "--fault=postgres-freeze", "--faults=50"]
    env = environment_without_settings() | {"TMPDIR": str(tmp_path)}
    with subprocess.Popen(
        [*AS_A_BACKGROUND_JOB, *HANGJACK, "chaos", *options], env=env, stderr=subprocess.PIPE, text=True
    ) as chaos:

        def family_once_frozen():
            assert chaos.poll() is None, chaos.stderr.read()
            family = psutil.Process(chaos.pid).children(recursive=True)
            states = (process.as_dict(["status"])["status"] for process in family)
            try:
                return psutil.STATUS_STOPPED in states and family
            except psutil.NoSuchProcess:
                return None

        try:
            family = wait_until(family_once_frozen, 180)
        finally:
            chaos.terminate()
        assert "Interrupted" in chaos.communicate(timeout=60)[1]
    assert chaos.returncode == 130
    assert not any(map(is_alive, family))
    assert not list(tmp_path.iterdir())
