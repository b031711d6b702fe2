"""What holds for every command: its version, its database, its exit codes and its tables."""

import tomllib

import pytest

from hangjack_ops.backups.database import database_to_fill
from hangjack_ops.errors import UsageError
from hangjack_ops.launcher.servers import named_database
from hangjack_ops.output import print_table
from hangjack_ops.variables import known_variables
from scripts.references.commands import all_commands, flag_variables
from tests.support.checkout import ROOT
from tests.support.in_process import run

URL = "postgresql://127.0.0.1:1/live"


def test_the_version_is_the_projects():
    project = tomllib.loads((ROOT / "pyproject.toml").read_text())["project"]
    assert run("--version").stdout == f"hangjack {project['version']}\n"


def test_every_flag_has_help():
    assert [
        (name, flag.name) for name, command in all_commands() for flag in command.params if not flag.help
    ] == []


def test_the_doctor_knows_every_variable_that_a_flag_reads():
    assert flag_variables().keys() <= known_variables()


def test_a_named_folder_is_never_taken_for_the_database_in_the_variable(tmp_path, monkeypatch):
    monkeypatch.setenv("HANGJACK_DATABASE_URL", URL)
    assert named_database(None) == named_database(tmp_path) == URL
    with pytest.raises(UsageError, match="There is no data folder"):
        named_database(tmp_path / "typo")
    with pytest.raises(UsageError, match="not both"), database_to_fill(tmp_path):
        pass
    (tmp_path / "postgres").mkdir()
    with pytest.raises(UsageError, match="names another"):
        named_database(tmp_path)


@pytest.mark.parametrize("command", [["migrate"], ["admin", "list"], ["matches"]])
def test_a_malformed_url_is_named_without_its_password(command):
    done = run(*command, url="postgresql://me:hunter2/x@127.0.0.1/db")
    assert (done.exit_code, "percent-encoded" in done.stderr, "hunter2" in done.output) == (2, True, False)


@pytest.mark.parametrize(
    "line",
    [
        "matches --game poker",
        "matches --since 99999999w",
        "replay room --seat 0 --spectator",
        "tail --from-now --after 1",
        "matches --since 1.000d",
        "tournament create Cup --game psychic --starts 1h --call-seconds 1.200",
        "tournament create Cup --game psychic --starts 1h --option turn_seconds=1.000",
        "analyst add Maya",
        "restore",
        "backup no-such-folder/",
        "tournament create Cup --game psychic --starts soon",
        "tournament create Cup --game psychic --starts 1h --size 3",
        "tournament create Cup --game psychic --starts 1h --option fast",
    ],
)
def test_a_wrong_command_line_exits_2_before_any_database_is_asked(line, tmp_path):
    done = run(*line.split(), "--data-dir", tmp_path)
    assert (done.exit_code, done.stdout, "no database" in done.stderr) == (2, "", False)


def test_a_table_cuts_no_cell_and_cannot_drive_the_terminal(capsys):
    print_table(("Id", "Name", "Fee"), [("a" * 200, "\x1b[2J", "5"), ("b", "名", "100")], right=["Fee"])
    assert capsys.readouterr().out.splitlines() == [
        f"{'Id':<200}  Name  Fee",
        f"{'a' * 200}  \ufffd[2J    5",
        f"{'b':<200}  名    100",
    ]
