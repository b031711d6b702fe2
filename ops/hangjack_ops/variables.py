"""Every HANGJACK_* variable, found from the settings classes."""

import importlib
import re
from functools import cache
from pathlib import Path

from pydantic_settings import BaseSettings

from hangjack_ops.services import SERVICES

PREFIX = "HANGJACK_"
# Reading the source spares importing every module, and with them the optional libraries.
_DECLARES_SETTINGS = re.compile(r"^class \w+\([^)]*Settings\b", re.MULTILINE)


def variable_name(field: str) -> str:
    return f"{PREFIX}{field.upper()}"


@cache
def settings_classes() -> dict[type[BaseSettings], str]:
    """Each class, with the service that declares it, or `runtime`."""
    found = {}
    for owner in ("runtime", *SERVICES):
        root = Path(importlib.import_module(f"hangjack_{owner}").__path__[0])
        for path in sorted(root.rglob("*.py"), key=lambda path: (path.name != "settings.py", path)):
            if _DECLARES_SETTINGS.search(path.read_text("utf-8")):
                name = ".".join(path.relative_to(root.parent).with_suffix("").parts).removesuffix(".__init__")
                for value in vars(importlib.import_module(name)).values():
                    if (
                        isinstance(value, type)
                        and issubclass(value, BaseSettings)
                        and value.__module__ == name
                    ):
                        found[value] = owner
    return found


def known_variables() -> set[str]:
    """The data folder is the one variable that the commands read and no service does."""
    fields = {field for settings in settings_classes() for field in settings.model_fields}
    return {*map(variable_name, fields), "HANGJACK_DATA_DIR"}
