"""Finding a game's data files. This is the library's only I/O, and no rule calls it."""

from pathlib import Path

from hangjack_games.game import ContentError, ContentFile

MAX_CONTENT_FILE_BYTES = 256 * 1024


def content_files(game_id: str, extra_dir: Path | None = None) -> tuple[ContentFile, ...]:
    """The game's own `content/*.toml`, then the operator's `<extra_dir>/<game id>/*.toml`, each by name."""
    folders = [Path(__file__).parent / game_id / "content"]
    try:
        if extra_dir is not None:
            if not extra_dir.is_dir():
                raise ContentError([f"{extra_dir}: no such folder"])
            folders.append(extra_dir / game_id)
        return tuple(_read(path) for folder in folders for path in _toml_files(folder))
    except OSError as error:
        raise ContentError([f"{error.filename or extra_dir}: {error.strerror}"]) from None


def _toml_files(folder: Path) -> list[Path]:
    """`glob` would pass over a folder that it may not list."""
    try:
        return sorted(path for path in folder.iterdir() if path.name.endswith(".toml"))
    except (FileNotFoundError, NotADirectoryError):
        return []


def _read(path: Path) -> ContentFile:
    if path.stat().st_size > MAX_CONTENT_FILE_BYTES:
        raise ContentError([f"{path}: larger than {MAX_CONTENT_FILE_BYTES // 1024} KiB; split it"])
    return ContentFile(str(path), path.read_bytes())
