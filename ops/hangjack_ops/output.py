"""What commands print: JSON, tables and progress. This loads with every command."""

import json
import sys
import unicodedata
from collections.abc import Collection, Iterable, Sequence
from typing import TYPE_CHECKING

import typer

if TYPE_CHECKING:
    from rich.progress import Progress


def printable(text: str) -> str:
    """Text may come from anyone, and must not be able to drive the terminal."""
    return "".join("\ufffd" if unicodedata.category(char) in ("Cc", "Cs") else char for char in text)


def print_json(value: object) -> None:
    """Print models, dataclasses and times as JSON: indented for a person, and one line for a program."""
    from pydantic_core import to_jsonable_python

    typer.echo(json.dumps(to_jsonable_python(value), indent=2 if sys.stdout.isatty() else None))


def print_warnings(warnings: Iterable[str]) -> None:
    for warning in warnings:
        typer.echo(f"Warning: {printable(warning)}", err=True)


def print_table(headings: Sequence[str], rows: Iterable[Sequence[str]], right: Collection[str] = ()) -> None:
    """Print plain columns, so that a narrow terminal never cuts an id. `right` names those of figures."""
    from rich.cells import cell_len

    lines = [[printable(cell) for cell in row] for row in (headings, *rows)]
    widths = [max(map(cell_len, column)) for column in zip(*lines, strict=True)]
    for line in lines:
        cells = []
        for heading, width, cell in zip(headings, widths, line, strict=True):
            gap = " " * (width - cell_len(cell))
            cells.append(gap + cell if heading in right else cell + gap)
        typer.echo("  ".join(cells).rstrip())


def progress_bar() -> "Progress":
    """The bar goes to standard error, and only if that is a terminal."""
    from rich.console import Console
    from rich.progress import MofNCompleteColumn, Progress

    terminal = Console(stderr=True)
    return Progress(
        *Progress.get_default_columns(),
        MofNCompleteColumn(),
        console=terminal,
        transient=True,
        redirect_stdout=False,
        disable=not terminal.is_terminal,
    )
