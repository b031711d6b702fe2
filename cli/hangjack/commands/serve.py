from typing import Annotated

import typer

from hangjack.options import Panel
from hangjack_ops.doctor.folders import describe_strays, stray_files
from hangjack_ops.errors import UsageError
from hangjack_ops.output import print_warnings
from hangjack_ops.services import SERVICES, load_service


def serve(service: Annotated[str, typer.Argument(help=f"One of: {', '.join(SERVICES)}.")]) -> None:
    """Run one service, set up from HANGJACK_* variables."""
    if service not in SERVICES:
        raise UsageError(f"There is no service {service!r}. Choose from: {', '.join(SERVICES)}.")
    print_warnings(describe_strays(stray_files(service)))
    load_service(service)()


def register(app: typer.Typer) -> None:
    app.command(rich_help_panel=Panel.SERVER)(serve)
