"""The game in docs/programmers/add-a-game.md, copied out and put through the guide's own commands."""

import os
import re
import shutil
import subprocess
import sys
from pathlib import Path

import hangjack_games
from tests.support.checkout import ROOT

GUIDE = (ROOT / "docs/programmers/add-a-game.md").read_text("utf-8")
PROGRAMS = {
    "python": [],
    "pytest": ["-m", "pytest", "--import-mode=importlib"],
    "hangjack": ["-c", "from hangjack.main import app; app()"],
}


def test_the_guides_game_passes_the_conformance_suite_and_can_be_simulated(tmp_path):
    shutil.copytree(Path(hangjack_games.__file__).parent, tmp_path / "libs" / "games" / "hangjack_games")
    shutil.copytree(ROOT / "tests" / "games", tmp_path / "tests" / "games")
    shutil.copytree(ROOT / "docs", tmp_path / "docs")  # Other games' tests read them.
    (tmp_path / "tests" / "games" / Path(__file__).name).unlink()
    for name, code in re.findall(r"^`(\S+)`\n\n```python\n(.*?)```", GUIDE, re.MULTILINE | re.DOTALL):
        (tmp_path / name).parent.mkdir(exist_ok=True)
        (tmp_path / name).write_text(code, "utf-8")

    paths = [str(tmp_path), str(tmp_path / "libs" / "games")]
    environment = os.environ | {"PYTHONPATH": os.pathsep.join(paths), "PYTEST_DISABLE_PLUGIN_AUTOLOAD": "1"}
    printed = ""
    for line in re.search(r"```sh\n(.*?)```", GUIDE, re.DOTALL)[1].splitlines():
        program, *arguments = line.split()
        command = [sys.executable, *PROGRAMS[program], *arguments]
        done = subprocess.run(command, cwd=tmp_path, env=environment, capture_output=True, text=True)
        assert done.returncode == 0, f"{line}\n{done.stdout}{done.stderr}"
        printed += done.stdout

    for suite in ("brink/test_rules.py", "test_conformance.py", "test_recordings.py"):
        assert f"tests/games/{suite} ." in printed
    assert re.search(r"normal +easy +\d+-0-\d+", printed)
