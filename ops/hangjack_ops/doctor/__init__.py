"""`hangjack doctor`: a module for each kind of check."""

from typing import Literal, NamedTuple


class Finding(NamedTuple):
    verdict: Literal["ok", "warning", "problem"]
    topic: str
    text: str
