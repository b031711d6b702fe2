"""The services. `hangjack serve NAME` runs `hangjack_NAME.main.main()`."""

import gc
import importlib
from collections.abc import Callable

SERVICES = ("gateway", "match", "lobby", "players", "chat", "wallet")


def load_service(name: str) -> Callable[[], None]:
    """The function that runs it until a signal."""
    gc.disable()  # Imports make little garbage, and looking for it takes a fifth of their time.
    try:
        main: Callable[[], None] = importlib.import_module(f"hangjack_{name}.main").main
    finally:
        gc.enable()
    return main
