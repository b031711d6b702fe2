"""Hangjack installed outside the checkout serves the same game. These tests download from PyPI and npm."""

import re
import shutil
import subprocess
import sys
import tarfile
import tomllib
import venv
import zipfile
from pathlib import Path
from urllib.request import ProxyHandler, build_opener

import pytest

from hangjack_ops.launcher.scratch import environment_without_settings
from tests.ops.launcher.helpers import play_a_match
from tests.support.checkout import ROOT

pytestmark = pytest.mark.timeout(600)


def run(*command, cwd=None):
    env = environment_without_settings() | {"PYTHONPATH": ""}
    done = subprocess.run(command, cwd=cwd, env=env, capture_output=True, text=True)
    assert done.returncode == 0, done.stdout + done.stderr
    return done.stdout


@pytest.fixture(scope="module")
def sources():
    """What a commit of the working tree would hold."""
    listed = run("git", "ls-files", "-z", "--cached", "--others", "--exclude-standard", cwd=ROOT)
    return [Path(name) for name in listed.split("\0") if (ROOT / name).is_file()]


@pytest.fixture
def copy(sources, tmp_path):
    copy = tmp_path / "source"
    for source in sources:
        (copy / source).parent.mkdir(parents=True, exist_ok=True)
        shutil.copy(ROOT / source, copy / source)
    return copy


@pytest.fixture
def install(tmp_path):
    """Installs into an empty environment, and gives its `hangjack`."""
    home = tmp_path / "installed"

    def install(requirement):
        venv.create(home, symlinks=True)
        pins = ["--constraint", ROOT / "requirements.txt"]
        python = ["--python", home / "bin" / "python"]
        run(sys.executable, "-m", "pip", *python, "install", "--no-compile", *pins, requirement)
        return [str(home / "bin" / "hangjack")]

    yield install
    shutil.rmtree(home, ignore_errors=True)


def assert_serves_the_game(stack):
    def get(path):
        with build_opener(ProxyHandler({})).open(stack.url + path, timeout=30) as response:
            return response.headers.get_content_type(), response.read().decode()

    _, page = get("/")
    (script,) = re.findall(r'<script[^>]* src="(/assets/[^"]+)"', page)
    kind, text = get(script)
    assert kind.endswith("javascript")
    assert text
    assert play_a_match(stack.url) in ("won", "draw")


def test_a_wheel_built_from_git_holds_every_file_and_serves_the_game(
    sources, copy, install, start_stack, tmp_path
):
    author = ["-c", "user.name=Test", "-c", "user.email=test@example.invalid", "-c", "commit.gpgsign=false"]
    run("git", "init", cwd=copy)
    run("git", "add", ".", cwd=copy)
    run("git", *author, "commit", "--no-verify", "--message", "The working tree", cwd=copy)
    # `pip install git+file://...` takes these same two steps, but keeps no wheel to look into.
    run(sys.executable, "-m", "pip", "wheel", "--no-deps", "--wheel-dir", tmp_path, f"git+{copy.as_uri()}")
    (wheel,) = tmp_path.glob("*.whl")
    project = tomllib.loads((copy / "pyproject.toml").read_text())
    shutil.rmtree(copy)

    packages = [Path(name) for name in project["tool"]["hatch"]["build"]["targets"]["wheel"]["packages"]]
    expected = {
        source.relative_to(package.parent).as_posix()
        for package in packages
        for source in sources
        if source.is_relative_to(package)
    }
    with zipfile.ZipFile(wheel) as archive:
        assert expected | {"hangjack_gateway/static/index.html"} <= set(archive.namelist())

    assert_serves_the_game(start_stack(command=install(wheel), env={"PYTHONPATH": ""}))


def test_an_sdist_holds_every_file_that_a_wheel_is_built_from(sources, copy, tmp_path):
    run(sys.executable, "-m", "build", "--sdist", "--no-isolation", "--outdir", tmp_path, copy)
    (sdist,) = tmp_path.glob("*.tar.gz")
    with tarfile.open(sdist) as archive:
        assert set(sources) <= {Path(*Path(name).parts[1:]) for name in archive.getnames()}
