"""Files that appear whole or not at all."""

import os
import secrets
import sys
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import BinaryIO

from hangjack_ops.errors import CommandError

STANDARD_OUTPUT = Path("-")


@contextmanager
def explaining(path: Path) -> Iterator[None]:
    try:
        yield
    except BrokenPipeError:
        raise  # The reader has had enough, which is no failure to report.
    except OSError as error:
        raise CommandError(f"Cannot write {path}: {error.strerror or error}.") from None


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
