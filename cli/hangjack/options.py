"""Options that several commands share."""

import os
from pathlib import Path
from typing import Annotated

import typer


def _default_data_dir() -> Path:
    source = Path(__file__).resolve().parent.parent
    if source.name == "cli" and (source.parent / "pyproject.toml").is_file():
        return source.parent / "data"
    return Path(os.environ.get("XDG_DATA_HOME") or "~/.local/share") / "hangjack"


DEFAULT_DATA_DIR = _default_data_dir()
DataDir = Annotated[Path, typer.Option(envvar="HANGJACK_DATA_DIR", help="The data folder.")]
