"""Wait for a condition instead of sleeping. Both helpers return the condition's first true value."""

import asyncio
import inspect
import time

DEFAULT_SECONDS = 30
POLL_SECONDS = 0.02
LONGEST_POLL_SECONDS = 0.2


def wait_until(condition, seconds=DEFAULT_SECONDS, *, what=None):
    deadline = time.monotonic() + seconds
    while True:
        began = time.monotonic()
        if value := condition():
            break
        _fail_after(deadline, condition, seconds, what)
        time.sleep(_rest_after(began))
    if inspect.isawaitable(value):
        raise TypeError("An async condition needs async_wait_until.")
    return value


async def async_wait_until(condition, seconds=DEFAULT_SECONDS, *, what=None):
    """The condition may be plain or async."""
    deadline = time.monotonic() + seconds
    while True:
        began = time.monotonic()
        value = condition()
        if inspect.isawaitable(value):
            value = await value
        if value:
            return value
        _fail_after(deadline, condition, seconds, what)
        await asyncio.sleep(_rest_after(began))


def _rest_after(began):
    """A costly condition, such as a query, is asked less often, or it would slow down what it waits for."""
    return min(max(POLL_SECONDS, 10 * (time.monotonic() - began)), LONGEST_POLL_SECONDS)


def _fail_after(deadline, condition, seconds, what):
    if time.monotonic() > deadline:
        raise AssertionError(f"Waited {seconds} s for {what or getattr(condition, '__name__', condition)}")
