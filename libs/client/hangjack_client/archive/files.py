"""Reading a downloaded match, and writing files that appear whole or not at all."""

import os
import secrets
import sys
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import BinaryIO

from pydantic import ValidationError

from hangjack_client.archive.database import ArchiveError
from hangjack_events.errors import describe_problems
from hangjack_events.match_log import MatchLog

STANDARD_OUTPUT = Path("-")
MAX_MATCH_FILE_BYTES = 64 * 2**20


@contextmanager
def explaining(path: Path) -> Iterator[None]:
    try:
        yield
    except BrokenPipeError:
        raise  # The reader has had enough, which is no failure to report.
    except OSError as error:
        raise ArchiveError(f"Cannot write {path}: {error.strerror or error}.") from None


@contextmanager
def whole_file(path: Path) -> Iterator[BinaryIO]:
    """An earlier file of that name stays until the block ends well. A pipe or device is written directly."""
    with explaining(path):
        if path == STANDARD_OUTPUT:
            yield sys.stdout.buffer
            sys.stdout.buffer.flush()
        elif path.exists() and not path.is_file():
            with path.open("wb") as stream:
                yield stream
        else:
            target = path.resolve()
            draft = target.with_name(f".hangjack-{secrets.token_hex(6)}.unfinished")
            try:
                with draft.open("xb") as file:
                    if target.exists():
                        draft.chmod(target.stat().st_mode & 0o777)
                    yield file
                    file.flush()
                    os.fsync(file.fileno())
                draft.replace(target)
            finally:
                draft.unlink(missing_ok=True)


def read_match_file(path: Path) -> MatchLog:
    try:
        with path.open("rb") as file:
            text = file.read(MAX_MATCH_FILE_BYTES + 1)
    except OSError as error:
        raise ArchiveError(f"Cannot read {path}: {error.strerror}.") from None
    if len(text) > MAX_MATCH_FILE_BYTES:
        raise ArchiveError(f"{path} is over {MAX_MATCH_FILE_BYTES // 2**20} MiB, so it is not one match.")
    try:
        return MatchLog.model_validate_json(text.removeprefix(b"\xef\xbb\xbf"))
    except ValidationError as error:
        raise ArchiveError(f"{path} is not one match's file: {describe_problems(error)}.") from None
