"""This module finds every request, frame and event by its `type`, so none needs registering by hand."""

import importlib
import pkgutil
from types import ModuleType
from typing import Any, TypeVar

from hangjack_events import frames, published, requests
from hangjack_events.codec import EventCodec
from hangjack_events.frames import Frame
from hangjack_events.model import Event, Model, type_name
from hangjack_events.request import Endpoint, Request

M = TypeVar("M", bound=Model)


def modules_of(package: ModuleType) -> list[ModuleType]:
    names = sorted(module.name for module in pkgutil.iter_modules(package.__path__))
    return [importlib.import_module(f"{package.__name__}.{name}") for name in names]


def declared_in(modules: list[ModuleType], base: type[M]) -> dict[str, type[M]]:
    """Return the subclasses of `base` that give `type` a constant. The others are abstract."""
    found: dict[str, type[M]] = {}
    for module in modules:
        for value in vars(module).values():
            is_own = (
                isinstance(value, type) and issubclass(value, base) and value.__module__ == module.__name__
            )
            if is_own and not value.model_fields["type"].is_required():
                if type_name(value) in found:
                    raise TypeError(f"Two contracts are named {type_name(value)}")
                found[type_name(value)] = value
    return found


REQUESTS: dict[str, type[Request[Any]]] = declared_in(modules_of(requests), Request)
ENDPOINTS: dict[str, type[Endpoint[Any]]] = declared_in(modules_of(requests), Endpoint)
FRAMES = declared_in([frames, *modules_of(requests)], Frame)
PUBLISHED = EventCodec(declared_in(modules_of(published), Event).values())
