"""A data folder's Postgres and NATS, for `hangjack up` and for commands that only read its data."""

import os
from collections.abc import Iterator, Mapping
from contextlib import ExitStack, contextmanager
from pathlib import Path

from hangjack_ops.errors import CommandError, UsageError
from hangjack_ops.launcher.folder import DataFolder, ServerUrls
from hangjack_ops.launcher.nats import private_nats
from hangjack_ops.launcher.postgres import private_postgres
from hangjack_ops.launcher.supervisor import Supervisor, supervising


def start_servers(supervisor: Supervisor, resources: ExitStack, settings: Mapping[str, str]) -> ServerUrls:
    """Start a private server in place of each one that the settings do not name."""
    folder = supervisor.folder
    programs = []
    with folder.explaining_errors():
        if not (nats_url := settings.get("HANGJACK_NATS_URL")):
            program, nats_url = private_nats(folder, resources)
            programs.append(program)
        if not (database_url := settings.get("HANGJACK_DATABASE_URL")):
            program, database_url = private_postgres(folder, resources)
            programs.append(program)
        supervisor.start(programs)
        urls = ServerUrls(database_url, nats_url)
        folder.save_urls(urls)
    return urls


@contextmanager
def private_servers(data_dir: Path) -> Iterator[ServerUrls]:
    """Postgres and NATS without the services, for the length of the block."""
    with ExitStack() as resources, supervising(DataFolder(data_dir)) as supervisor:
        yield start_servers(supervisor, resources, {})


def named_database(data_dir: Path | None) -> str | None:
    """HANGJACK_DATABASE_URL, unless the command was pointed at a data folder whose server is running."""
    folder = DataFolder(data_dir)
    if not (url := os.environ.get("HANGJACK_DATABASE_URL")):
        return None
    if data_dir and folder.urls():
        return None
    if data_dir and folder.cluster.is_dir():
        # `up` would serve the URL's, so the folder's may be an old one, and its backup stale.
        raise UsageError(
            f"{folder.path} has a database, and HANGJACK_DATABASE_URL names another."
            " Unset that to use the folder's, or leave out --data-dir to use the other."
        )
    if data_dir and not folder.path.is_dir():
        # Whoever mistypes a folder's name does not mean some other database.
        raise UsageError(
            f"There is no data folder at {folder.path}, and HANGJACK_DATABASE_URL is set."
            " Unset that to use a folder, or leave out --data-dir to use that database."
        )
    _check_url(url)
    return url


@contextmanager
def database_of(data_dir: Path | None) -> Iterator[str]:
    """The URL of a command's database. A stopped folder's Postgres is started for the block."""
    if named := named_database(data_dir):
        yield named
    elif urls := DataFolder(data_dir).urls():
        yield urls.database_url
    else:
        folder = DataFolder.existing(data_dir)
        if not folder.cluster.is_dir():
            raise CommandError(f"There is no database in {folder.path}. Check --data-dir.")
        with postgres_alone(folder) as url:
            yield url


@contextmanager
def postgres_alone(folder: DataFolder) -> Iterator[str]:
    """Holds the folder for the block, and creates it and its database if need be."""
    with ExitStack() as resources, supervising(folder) as supervisor:
        with folder.explaining_errors():
            program, url = private_postgres(folder, resources)
            supervisor.start([program])
        yield url


def _check_url(url: str) -> None:
    """Check it as a service would. asyncpg's own complaint could quote the password."""
    from pydantic import SecretStr, ValidationError

    from hangjack_runtime.settings import StoreSettings, problems_of

    try:
        StoreSettings(database_url=SecretStr(url), nats_url=SecretStr("nats://unused"))
    except ValidationError as error:
        for problem in problems_of(error):
            if problem.startswith("HANGJACK_DATABASE_URL"):
                raise UsageError(f"{problem}.") from None
