"""Finding the servers' programs, which package managers often keep off PATH."""

import os
import re
import shutil
import subprocess
import sys
from pathlib import Path

from hangjack_ops.errors import CommandError

OLDEST_POSTGRES = 15
POSTGRES_FOLDERS = (
    "usr/lib/postgresql/*/bin",
    "usr/pgsql-*/bin",
    "opt/homebrew/opt/postgresql*/bin",
    "usr/local/opt/postgresql*/bin",
    "home/linuxbrew/.linuxbrew/opt/postgresql*/bin",
)


def server_environment() -> dict[str, str]:
    """The servers get neither the operator's secrets nor PG* variables meant for another database."""
    return {"PATH": os.environ.get("PATH", os.defpath), "LC_ALL": "C"}


def postgres_programs(major: int | None = None) -> Path:
    """The folder with `postgres` and `initdb`: of that major version, or else of the newest."""
    folders = [folder for pattern in POSTGRES_FOLDERS for folder in Path("/").glob(pattern)]
    if on_path := shutil.which("initdb"):
        folders.insert(0, Path(on_path).resolve().parent)
    installed = {_major_version(folder): folder for folder in folders}
    wanted = major or max(OLDEST_POSTGRES, *installed, 0)
    if wanted in installed:
        return installed[wanted]
    if major:
        command = _install_command(f"postgresql-{major}", f"postgresql@{major}")
        raise CommandError(f"This data folder needs PostgreSQL {major}. Install it with: {command}")
    command = _install_command("postgresql", "postgresql@17")
    raise CommandError(f"PostgreSQL {OLDEST_POSTGRES} or newer is missing. Install it with: {command}")


def nats_program() -> str:
    path = os.pathsep.join([os.environ.get("PATH", os.defpath), "/usr/sbin", "/usr/local/sbin"])
    if found := shutil.which("nats-server", path=path):
        return str(Path(found).absolute())
    command = _install_command("nats-server", "nats-server")
    raise CommandError(f"nats-server is missing. Install it with: {command}")


def _major_version(folder: Path) -> int:
    try:
        answer = subprocess.run(
            [folder / "postgres", "--version"], capture_output=True, timeout=30, start_new_session=True
        )
    except (OSError, subprocess.TimeoutExpired):
        return 0  # This folder has only the client programs.
    found = re.search(rb"\) (\d+)", answer.stdout)
    return int(found[1]) if found else 0


def _install_command(debian: str, homebrew: str) -> str:
    return f"brew install {homebrew}" if sys.platform == "darwin" else f"sudo apt-get install {debian}"
