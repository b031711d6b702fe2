"""What differs between a checkout and an installed package."""

import os
from pathlib import Path


def _checkout() -> Path | None:
    source = Path(__file__).resolve().parents[1]
    return source.parent if source.name == "ops" and (source.parent / "pyproject.toml").is_file() else None


def usual_data_dir() -> Path:
    if checkout := _checkout():
        return checkout / "data"
    return Path(os.environ.get("XDG_DATA_HOME") or "~/.local/share") / "hangjack"


def release() -> str:
    """A checkout's own file comes first, since a pull leaves the installed metadata behind."""
    import tomllib
    from importlib.metadata import version

    if checkout := _checkout():
        return str(tomllib.loads((checkout / "pyproject.toml").read_text("utf-8"))["project"]["version"])
    return version("hangjack")
