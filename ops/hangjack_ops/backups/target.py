"""The database that a restore writes to."""

from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from hangjack_ops.errors import CommandError, UsageError
from hangjack_ops.launcher.folder import DataFolder
from hangjack_ops.launcher.servers import named_database, postgres_alone


@contextmanager
def database_to_fill(data_dir: Path | None) -> Iterator[str]:
    """A folder is created if need be, and held for the block."""
    if named := named_database(data_dir):
        if data_dir:
            raise UsageError("Choose where to restore: give --data-dir or HANGJACK_DATABASE_URL, not both.")
        yield named
        return
    folder = DataFolder(data_dir)
    if folder.urls():
        raise CommandError(f"Hangjack is running in {folder.path}. Stop it, or restore to another folder.")
    with postgres_alone(folder) as url:
        yield url
