"""The private Postgres's files: creating them, and handing them to a user who is not root."""

import os
import pwd
import secrets
import shutil
import subprocess
import tempfile
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from dataclasses import dataclass
from pathlib import Path

from hangjack_ops.errors import CommandError
from hangjack_ops.launcher.child import run_as
from hangjack_ops.launcher.folder import DataFolder, write_private
from hangjack_ops.launcher.programs import postgres_programs, server_environment

NAME = "hangjack"  # The role and the database both have this name.
# A commit that needs a new segment waits while it is filled with zeros: about 80 ms at the usual 16 MB.
WAL_SEGMENT_MB = 2
SETUP_SECONDS = 120
OWN_DESCRIPTORS = Path("/proc/self/fd")


@dataclass(frozen=True)
class Cluster:
    programs: Path
    account: pwd.struct_passwd | None  # None stands for the present user.
    path: str  # Postgres reaches its folder by this path, which may go through `descriptor`.
    descriptor: int

    def run(self, program: str, *arguments: str, sql: str = "") -> None:
        try:
            done = subprocess.run(
                [self.programs / program, *arguments],
                input=sql,
                capture_output=True,
                text=True,
                errors="replace",
                env=server_environment() | {"PGDATA": self.path},
                pass_fds=[self.descriptor],
                start_new_session=True,
                timeout=SETUP_SECONDS,
                **run_as(self.account),
            )
        except (OSError, subprocess.TimeoutExpired) as error:
            raise CommandError(f"Cannot run PostgreSQL's {program}: {error}") from error
        if done.returncode:
            raise CommandError(f"PostgreSQL's {program} failed: {' '.join(done.stderr.split())}")

    def execute(self, sql: str) -> None:
        """Run a statement while the server is stopped. It is never logged, as it may hold a password."""
        options = ["-c", "exit_on_error=on", "-c", "log_min_error_statement=panic"]
        self.run("postgres", "--single", *options, "postgres", sql=f"{sql}\n")


@contextmanager
def opened_cluster(path: Path) -> Iterator[Cluster]:
    version = path / "PG_VERSION"
    programs = postgres_programs(int(version.read_text()) if version.exists() else None)
    account = _hand_over(path) if os.geteuid() == 0 else None
    descriptor = os.open(path, os.O_RDONLY | os.O_DIRECTORY)
    # Through an inherited descriptor the account reaches this one folder, whatever its parents allow.
    by_descriptor = account is not None and OWN_DESCRIPTORS.is_dir()
    reachable = OWN_DESCRIPTORS / str(descriptor) if by_descriptor else path
    try:
        yield Cluster(programs, account, str(reachable), descriptor)
    finally:
        os.close(descriptor)


def ensure_cluster(folder: DataFolder) -> str:
    """Create the cluster if there is none, and return its password."""
    if not (folder.cluster / "PG_VERSION").exists():
        _create(folder)
    with suppress(FileNotFoundError):
        if password := folder.postgres_password.read_text().strip():
            return password
    password = secrets.token_hex(24)
    with opened_cluster(folder.cluster) as cluster:
        cluster.execute(f"ALTER ROLE {NAME} PASSWORD '{password}'")
    write_private(folder.postgres_password, password)
    return password


def _create(folder: DataFolder) -> None:
    """Build it under another name, so that an interrupted first start leaves no half of a database."""
    for abandoned in folder.path.glob("postgres.unfinished-*"):
        shutil.rmtree(abandoned, ignore_errors=True)
    draft = Path(tempfile.mkdtemp(prefix="postgres.unfinished-", dir=folder.path))
    try:
        with opened_cluster(draft) as cluster:
            options = ("--encoding=UTF8", "--locale=C", "--auth=reject", f"--wal-segsize={WAL_SEGMENT_MB}")
            cluster.run("initdb", f"--username={NAME}", *options)
            (draft / "pg_hba.conf").write_text("host all all 127.0.0.1/32 scram-sha-256\n")
            cluster.execute(f"CREATE DATABASE {NAME}")
        folder.postgres_password.unlink(missing_ok=True)
        draft.rename(folder.cluster)
    finally:
        shutil.rmtree(draft, ignore_errors=True)


def _hand_over(path: Path) -> pwd.struct_passwd:
    """Postgres refuses to run as root. Keep the files' present owner, or else give them a new one."""
    with suppress(KeyError):
        if owner := path.stat().st_uid:
            return pwd.getpwuid(owner)
    for name in ("postgres", "nobody"):
        with suppress(KeyError):
            account = pwd.getpwnam(name)
            # The folder itself goes last: its owner says that the job is done.
            for entry in [*path.rglob("*"), path]:
                os.chown(entry, account.pw_uid, account.pw_gid, follow_symlinks=entry == path)
            return account
    raise CommandError("PostgreSQL cannot run as root, and there is no user `postgres` or `nobody`.")
