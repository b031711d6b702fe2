"""Making a path unreadable, even to root."""

import ctypes
import os
from contextlib import contextmanager, nullcontext

CAPABILITIES_VERSION = 0x20080522
# CAP_DAC_OVERRIDE and CAP_DAC_READ_SEARCH.
IGNORE_PERMISSIONS = 0b110


@contextmanager
def closed(path):
    """Closed to this thread until the block ends."""
    mode = path.stat().st_mode
    path.chmod(0)
    try:
        with _bound_by_permissions() if os.geteuid() == 0 else nullcontext():
            yield
    finally:
        path.chmod(mode)


@contextmanager
def _bound_by_permissions():
    """Becoming another user would also close a checkout in root's home."""
    libc = ctypes.CDLL(None)
    header, sets = (ctypes.c_uint32 * 2)(CAPABILITIES_VERSION, 0), (ctypes.c_uint32 * 6)()
    assert libc.capget(header, sets) == 0
    effective = sets[0]
    sets[0] &= ~IGNORE_PERMISSIONS
    assert libc.capset(header, sets) == 0
    try:
        yield
    finally:
        sets[0] = effective
        assert libc.capset(header, sets) == 0
