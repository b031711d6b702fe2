"""A number such as 1.500 is refused, because it is one and a half in London and fifteen hundred in Berlin."""

import re
from dataclasses import dataclass

_AMBIGUOUS = re.compile(r"[-+]?[1-9][0-9]{0,2}[.,][0-9]{3}")


@dataclass(frozen=True, slots=True)
class AmbiguousNumber:
    """This replaces the number in a parsed file. No field accepts it, so validation names its place."""

    text: str

    def __str__(self) -> str:
        whole, decimals = re.split("[.,]", self.text)
        # A fourth decimal cannot be a group of thousands.
        small = (
            f"{whole}.{decimals.rstrip('0')}".rstrip(".") if decimals[-1] == "0" else f"{whole}.{decimals}0"
        )
        return f"{self.text} could mean two things; write {whole}{decimals} or {small}"


def is_ambiguous(text: str) -> bool:
    return bool(_AMBIGUOUS.fullmatch(text))


def refuse_if_ambiguous(text: str) -> str:
    if is_ambiguous(text):
        raise ValueError(str(AmbiguousNumber(text)))
    return text


def parse_float(text: str) -> float | AmbiguousNumber:
    return AmbiguousNumber(text) if is_ambiguous(text) else float(text)
