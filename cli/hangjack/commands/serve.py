import importlib
import resource
from contextlib import suppress
from typing import Annotated

import typer

from hangjack.errors import CommandError
from hangjack.services import SERVICES

OPEN_FILES = 65_536


def serve(service: Annotated[str, typer.Argument(help=f"One of: {', '.join(SERVICES)}.")]) -> None:
    """Run one service, set up from HANGJACK_* variables."""
    if service not in SERVICES:
        raise CommandError(f"There is no service {service!r}. Choose from: {', '.join(SERVICES)}.", 2)
    _allow_many_sockets()
    importlib.import_module(f"hangjack_{service}.main").main()


def _allow_many_sockets() -> None:
    """A shell's usual limit, 256 or 1,024 open files, would be the most players that a gateway holds."""
    soft, hard = resource.getrlimit(resource.RLIMIT_NOFILE)
    wanted = OPEN_FILES if hard == resource.RLIM_INFINITY else min(OPEN_FILES, hard)
    if soft != resource.RLIM_INFINITY and soft < wanted:
        with suppress(ValueError, OSError):
            resource.setrlimit(resource.RLIMIT_NOFILE, (wanted, hard))


def register(app: typer.Typer) -> None:
    app.command()(serve)
