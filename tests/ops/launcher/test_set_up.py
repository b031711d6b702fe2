"""The set-up behind ./run. Package managers are stand-ins here: a test must not change the machine."""

import os
import pty
import re
import shutil
import subprocess
from contextlib import ExitStack

import pytest

from scripts.build_client import STATIC, build_client
from tests.support.checkout import ROOT


@pytest.fixture
def calls(tmp_path):
    path = tmp_path / "calls"
    path.touch()
    return path


@pytest.fixture
def stand_in(tmp_path, calls):
    (tmp_path / "bin").mkdir()

    def create(name, script=""):
        program = tmp_path / "bin" / name
        program.write_text(f'#!/bin/sh\necho "{name} $*" >> "{calls}"\n{script}\n')
        program.chmod(0o755)

    return create


@pytest.fixture
def run_on_bare_machine(tmp_path, stand_in):
    """./run where PATH has no Python, so that installing one is its first step."""
    checkout = tmp_path / "checkout"
    shutil.copytree(ROOT / "scripts", checkout / "scripts")
    shutil.copy(ROOT / "run", checkout)
    for name in ("bash", "dirname", "env"):
        (tmp_path / "bin" / name).symlink_to(shutil.which(name))
    stand_in("sudo", '[ "$1" = -n ] || exec "$@"')

    def run(typed=None):
        with ExitStack() as resources:
            stdin = subprocess.DEVNULL
            if typed is not None:
                keyboard, stdin = pty.openpty()
                resources.callback(os.close, keyboard)
                resources.callback(os.close, stdin)
                os.write(keyboard, typed)
            env = {"PATH": str(tmp_path / "bin")}
            return subprocess.run([checkout / "run"], stdin=stdin, env=env, capture_output=True, text=True)

    return run


def test_without_a_terminal_it_says_what_it_installs(run_on_bare_machine, stand_in, calls):
    stand_in("apt-get")
    said = run_on_bare_machine().stderr
    assert "About to install with: sudo apt-get update && sudo apt-get install python3" in said
    assert "Go ahead?" not in said
    assert "python3 python3-venv" in calls.read_text()


@pytest.mark.parametrize(("typed", "installs"), [(b"\n", True), (b"y\n", True), (b"n\n", False)])
def test_on_a_terminal_it_asks_first(run_on_bare_machine, stand_in, calls, typed, installs):
    stand_in("apt-get")
    assert "Go ahead?" in run_on_bare_machine(typed).stderr
    assert ("apt-get install" in calls.read_text()) == installs


@pytest.mark.parametrize("has_broken_apt", [True, False])
def test_what_it_cannot_install_is_named_with_a_command(run_on_bare_machine, stand_in, has_broken_apt):
    if has_broken_apt:
        stand_in("apt-get", "exit 100")
    finished = run_on_bare_machine()
    last_line = finished.stderr.splitlines()[-1]
    assert finished.returncode == 1
    assert last_line.startswith("Missing: Python 3.11")
    assert " install python" in last_line


def test_the_client_is_rebuilt_only_when_something_changed(tmp_path, stand_in, calls, monkeypatch):
    web, static = tmp_path / "web", tmp_path / STATIC
    web.mkdir()
    for name in ("package.json", "package-lock.json", "index.html"):
        (web / name).write_text(name)
    build = f'mkdir -p "{static}"; cp index.html "{static}"'
    stand_in("npm", f'if [ "$2" = ci ]; then rm -rf node_modules; mkdir node_modules; else {build}; fi')
    monkeypatch.setenv("PATH", str(tmp_path / "bin"), prepend=os.pathsep)

    def npm_commands():
        calls.write_text("")
        build_client(tmp_path)
        return [line.split()[2] for line in calls.read_text().splitlines()]

    assert npm_commands() == ["ci", "run"]
    assert npm_commands() == []
    (web / "index.html").write_text("changed")
    assert npm_commands() == ["run"]
    shutil.rmtree(static)
    assert npm_commands() == ["run"]
    (web / "package-lock.json").write_text("changed")
    assert npm_commands() == ["ci", "run"]


def test_packages_are_installed_once_for_each_list_and_again_after_a_failure(tmp_path, stand_in, calls):
    def install(purpose):
        calls.write_text("")
        script = 'root=$1 venv=$2; source "$root/scripts/setup.sh"; install_python_packages "$3"'
        done = subprocess.run(["bash", "-euc", script, "bash", ROOT, tmp_path, purpose])
        return done.returncode, re.findall(r"requirements\S*\.txt", calls.read_text())

    stand_in("python", "exit 1")
    assert install("play") == (1, ["requirements.txt"])
    stand_in("python")
    assert install("play") == (0, ["requirements.txt"])
    assert install("play") == (0, [])
    assert install("test") == (0, ["requirements-dev.txt"])


def test_a_python_that_stays_too_old_is_told_how_to_name_another(run_on_bare_machine, stand_in):
    stand_in("apt-get")
    stand_in("python3", "exit 1")
    finished = run_on_bare_machine()
    assert (finished.returncode, "PYTHON=python3.12 ./run" in finished.stderr) == (1, True)
