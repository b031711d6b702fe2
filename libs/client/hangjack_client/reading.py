"""Reading what a server says, which may be newer than this client."""

from functools import cache, reduce
from operator import or_
from types import UnionType
from typing import Annotated, Any, Literal, TypeVar, Union, get_args, get_origin

from pydantic import BaseModel, ValidationError, create_model

M = TypeVar("M", bound=BaseModel)


def read(model: type[M], fields: Any) -> M:
    """An enumerated value that this client does not know is kept as the string that it is."""
    try:
        return model.model_validate(fields)
    except ValidationError:
        opened: type[M] = _opened_model(model)
        return opened.model_validate(fields)


@cache
def _opened_model(model: type[BaseModel]) -> Any:
    fields: dict[str, Any] = {
        name: (_opened(field.annotation), field)
        for name, field in model.model_fields.items()
        if name != "type"  # It tells the members of a union apart.
    }
    return create_model(model.__name__, __base__=model, **fields)


def _opened(annotation: Any) -> Any:
    origin, arguments = get_origin(annotation), get_args(annotation)
    if origin is Literal:
        return str if isinstance(arguments[0], str) else annotation
    if origin is Annotated:
        return Annotated[(_opened(arguments[0]), *arguments[1:])]
    if origin in (Union, UnionType):
        return reduce(or_, map(_opened, arguments))
    if origin in (list, tuple, dict):
        return origin[tuple(map(_opened, arguments))]
    if isinstance(annotation, type) and issubclass(annotation, BaseModel):
        return _opened_model(annotation)
    return annotation
