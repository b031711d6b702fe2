"""The signals that ask a command to stop."""

import signal
from collections.abc import Callable

STOP_SIGNALS = (signal.SIGINT, signal.SIGTERM, signal.SIGHUP)


def stop_as_on_ctrl_c() -> None:
    """Turn every stop signal into Ctrl-C, so that a command can stop its processes or remove a draft."""
    for number in _heeded():
        signal.signal(number, lambda *_: signal.raise_signal(signal.SIGINT))
    signal.signal(signal.SIGINT, signal.default_int_handler)


def note_stop_signals() -> Callable[[], bool]:
    """Signals only raise a flag, so that none can fall between starting a process and recording it."""
    received: list[int] = []
    for number in _heeded():
        signal.signal(number, lambda number, _: received.append(number))
    return lambda: bool(received)


def _heeded() -> list[signal.Signals]:
    """nohup is obeyed, but not the shell that starts a background job with SIGINT ignored."""
    is_nohup = signal.getsignal(signal.SIGHUP) == signal.SIG_IGN
    return [number for number in STOP_SIGNALS if not (is_nohup and number == signal.SIGHUP)]
