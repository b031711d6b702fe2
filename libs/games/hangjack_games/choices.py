"""Wording the values of a room option, for the form that the browser makes from the option's schema."""

from collections.abc import Mapping
from typing import Any, NamedTuple


class Choice(NamedTuple):
    value: str | int | bool | None
    label: str
    #: While this value is chosen, the hint is shown in place of the option's description.
    hint: str | None = None
    #: A preset gives these values to other options, for as long as those are None.
    fills: Mapping[str, str | int | bool] | None = None


def labelled(*choices: Choice) -> dict[str, Any]:
    """Give this to `Field(json_schema_extra=...)`. A value that it leaves out is shown under its own name."""
    return {"x-choices": [choice._asdict() for choice in choices]}
