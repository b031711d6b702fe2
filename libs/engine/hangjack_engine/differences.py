"""Saying where two pieces of JSON differ."""

import json
from typing import Any

MAX_SHOWN = 120


def shown(value: Any) -> str:
    """Short, and safe for a terminal whoever wrote it."""
    text = json.dumps(value)
    return text if len(text) <= MAX_SHOWN else f"{text[:MAX_SHOWN]}..."


def first_difference(found: Any, wanted: Any, path: str) -> tuple[str, str, str] | None:
    """Its path, and what each side has there."""
    if found == wanted:
        return None
    if isinstance(found, dict) and isinstance(wanted, dict) and found.keys() == wanted.keys():
        key = next(key for key in wanted if found[key] != wanted[key])
        return first_difference(found[key], wanted[key], f"{path}.{key}")
    if isinstance(found, list) and isinstance(wanted, list) and len(found) == len(wanted):
        at = next(at for at in range(len(wanted)) if found[at] != wanted[at])
        return first_difference(found[at], wanted[at], f"{path}[{at}]")
    return path, shown(found), shown(wanted)
