"""Builds web/ into the gateway's package, unless the last build came from the same sources."""

import hashlib
import os
import shutil
import subprocess
import sys
from collections.abc import Iterable, Iterator
from pathlib import Path

ROOT = Path(__file__).resolve().parent.parent
STATIC = Path("services/gateway/hangjack_gateway/static")


def build_client(root: Path) -> None:
    web = root / "web"
    installed = web / "node_modules" / ".hangjack-installed"
    built = web / "node_modules" / ".hangjack-built"

    packages = _digest(root, [web / "package.json", web / "package-lock.json"])
    if _read(installed) != packages:
        _npm(web, "Installing the client's packages", "ci", "--include=dev", "--prefer-offline")
        installed.write_text(packages)

    # The output counts too, so that a deleted build, or one made from other sources, is replaced.
    sources = _digest(root, _files(web))
    if _read(built) != sources + _digest(root, _files(root / STATIC)):
        _npm(web, "Building the client", "run", "build", "--silent", "--", "--logLevel", "warn")
        built.write_text(sources + _digest(root, _files(root / STATIC)))


def _files(top: Path) -> Iterator[Path]:
    for folder, subfolders, names in os.walk(top):
        subfolders[:] = [name for name in subfolders if name != "node_modules"]
        yield from (path for name in names if (path := Path(folder, name)).is_file())


def _digest(root: Path, files: Iterable[Path]) -> str:
    digest = hashlib.sha256()
    for file in sorted(files):
        digest.update(bytes(file.relative_to(root)) + hashlib.sha256(file.read_bytes()).digest())
    return digest.hexdigest()


def _read(stamp: Path) -> str | None:
    return stamp.read_text() if stamp.exists() else None


def _npm(web: Path, purpose: str, *arguments: str) -> None:
    if not shutil.which("npm"):
        sys.exit("Building the client needs Node.js 20.19 or newer, with npm: https://nodejs.org/")
    print(f"==> {purpose}", file=sys.stderr, flush=True)
    command = ["npm", "--no-update-notifier", *arguments]
    if subprocess.run(command, cwd=web, stdin=subprocess.DEVNULL, stdout=sys.stderr).returncode:
        sys.exit(f"{purpose} failed. To see more, run in {web}: npm {' '.join(arguments[:2])}")


if __name__ == "__main__":
    build_client(ROOT)
