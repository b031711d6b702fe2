"""The game in docs/programmers/add-a-game.md, copied into a checkout and put through CI's checks.

A check that looks at one file at a time is given only the new files, which finds the same and costs less.
"""

import ast
import json
import os
import re
import shutil
import subprocess
import sys
from pathlib import Path

import pytest

from hangjack_games.registry import GAMES
from tests.support.checkout import ROOT

GUIDE = (ROOT / "docs" / "programmers" / "add-a-game.md").read_text("utf-8")
FILES = dict(re.findall(r"^`(\S+)`\n\n```\w+\n(.*?)```", GUIDE, re.MULTILINE | re.DOTALL))
RULES, TABLE, TESTS = "libs/games/hangjack_games/brink", "web/src/games/brink", "tests/games/brink"
#: These need the built client, or stacks of their own, and take minutes.
TOO_SLOW = ("tests/browser/", "tests/stack/", "tests/tools/chaos/")
#: Bytecode is copied, to spare compiling it again, but not while it is being written.
NOT_COPIED = (".*", "*.pyc.*", "node_modules", "static", "data", "dist")
#: What `generate.py --check` does, for this game's files.
GENERATE_AGAIN = """
from pathlib import Path
from generate_types import game_target, render
from references import games
from hangjack_games.brink import GAME

wanted = render([game_target(GAME)]) | {Path(f"../docs/reference/games/{GAME.id}.md"): games.render(GAME)}
for path, text in wanted.items():
    assert path.read_text("utf-8") == text, f"{path} is stale"
"""


class Checkout:
    def __init__(self, path):
        self.path = path
        programs = [Path(sys.executable).parent, ROOT / "web" / "node_modules" / ".bin", os.environ["PATH"]]
        self._environment = {name: value for name, value in os.environ.items() if "PYTEST_" not in name} | {
            "PATH": os.pathsep.join(map(str, programs)),
            "PYTHONPATH": str(path / "libs" / "games"),
            # Hypothesis keeps here what it has read from the source, by each file's hash.
            "HYPOTHESIS_STORAGE_DIRECTORY": str(ROOT / ".hypothesis"),
            # As `npm run lint` has it.
            "SVELTE_ESLINT_PARSER_EXPERIMENTAL_TS_SYS_HOOK": "1",
        }

    def run(self, *command, folder="."):
        done = subprocess.run(
            command, cwd=self.path / folder, env=self._environment, capture_output=True, text=True
        )
        assert done.returncode == 0, f"{command}\n{done.stdout}{done.stderr}"
        return done.stdout


@pytest.fixture(scope="module")
def checkout(tmp_path_factory):
    """The guide has been followed to its end here."""
    checkout = Checkout(tmp_path_factory.mktemp("guide") / "checkout")
    shutil.copytree(ROOT, checkout.path, ignore=shutil.ignore_patterns(*NOT_COPIED))
    (checkout.path / "web" / "node_modules").symlink_to(ROOT / "web" / "node_modules")
    for name, code in FILES.items():
        (checkout.path / name).parent.mkdir(exist_ok=True)
        (checkout.path / name).write_text(code, "utf-8")
    commands = re.search(r"```sh\n(.*?)```", GUIDE, re.DOTALL)[1].splitlines()
    checkout.printed = "".join(checkout.run(*command.split()) for command in commands)
    return checkout


def test_the_guide_writes_only_in_the_games_own_folders():
    assert {str(Path(name).parent) for name in FILES} == {RULES, TABLE, TESTS}


def test_the_guides_commands_generate_and_simulate(checkout):
    assert f"wrote {TABLE}/generated.ts" in checkout.printed
    assert re.search(r"normal +easy +\d+-0-\d+", checkout.printed)


@pytest.mark.parametrize(
    "command",
    [
        f"ruff check {RULES} {TESTS}",
        f"ruff format --check {RULES} {TESTS}",
        f"mypy {RULES}",
        "lint-imports --no-cache",
    ],
    ids=["ruff", "format", "mypy", "imports"],
)
def test_the_python_passes_its_checks(checkout, command):
    checkout.run(*command.split())


def test_the_games_generated_files_come_out_the_same_again(checkout):
    checkout.run("python", "-c", GENERATE_AGAIN, folder="scripts")


def test_the_table_passes_eslint_and_svelte_check(checkout):
    # Types are checked in the game's files and all that they import.
    settings = checkout.path / "web" / "tsconfig.json"
    settings.write_text(json.dumps(json.loads(settings.read_text()) | {"include": ["src/games/brink"]}))
    checkout.run("eslint", "src/games/brink", folder="web")
    checkout.run("svelte-check", "--tsconfig", "tsconfig.json", "--fail-on-warnings", folder="web")


def registry_tests(path):
    """Name the file's tests that go through every game, by way of the registry or the built-in goals."""
    walked, tests = {"GAMES", "GOALS"}, []
    for statement in ast.parse(path.read_text("utf-8")).body:
        nodes = list(ast.walk(statement))
        looked_up = {node.value for node in nodes if isinstance(node, ast.Subscript)}
        names = {node.id for node in nodes if isinstance(node, ast.Name) and node not in looked_up}
        if walked.isdisjoint(names):
            continue
        if isinstance(statement, ast.Assign):
            walked |= {target.id for target in statement.targets if isinstance(target, ast.Name)}
        elif getattr(statement, "name", "").startswith("test_"):
            tests.append(statement.name)
    return tests


def test_every_test_that_goes_through_the_games_passes(checkout):
    paths = sorted(path.relative_to(ROOT) for path in (ROOT / "tests").rglob("test_*.py"))
    chosen = [
        f"{path}::{name}"
        for path in paths
        if not str(path).startswith(TOO_SLOW) and path.name != "test_guide.py"
        for name in registry_tests(ROOT / path)
    ]
    # These reach the registry through a fixture or a helper.
    chosen += [TESTS, "tests/games/test_conformance.py", "tests/wallet/test_economy_file.py"]
    chosen += ["tests/compatibility/test_surface.py::test_whatever_worked_with_a_release_still_does"]
    others = " or ".join(GAMES)

    printed = checkout.run("pytest", "-v", "-k", f"brink or not ({others})", *chosen)

    for suite in ("conformance", "recordings", "boundaries", "playback", "proof", "matches", "verify"):
        assert re.search(rf"test_{suite}\.py::\S*brink.* PASSED", printed), suite
