"""A form's fields from the schema of a game's options, as `OptionField` in web/src/games/contract.ts."""

from typing import Any

from pydantic import BaseModel

Schema = dict[str, Any]

SWITCH_LABELS = {True: "Yes", False: "No"}


def option_fields(options: type[BaseModel]) -> list[Schema]:
    schema = options.model_json_schema()
    fields = []
    for name, field in schema["properties"].items():
        try:
            control = _control(field, schema.get("$defs", {}))
        except ValueError as error:
            raise ValueError(f"{options.__module__}: the option `{name}` {error}") from None
        label = options.model_fields[name].title or _label(name)
        fields.append(_given({"name": name, "label": label, "hint": field.get("description"), **control}))
    return _with_presets_applied(options, fields)


def _with_presets_applied(options: type[BaseModel], fields: list[Schema]) -> list[Schema]:
    """The form shows the value that a preset fills in, so None is no choice in such a field."""
    by_name = {field["name"]: field for field in fields}
    presets = [choice for field in fields for choice in field.get("choices", ()) if "fills" in choice]
    for name, value in (pair for preset in presets for pair in preset["fills"].items()):
        choices = [one for one in by_name.get(name, {}).get("choices", ()) if one["value"] is not None]
        if value not in [choice["value"] for choice in choices]:
            raise ValueError(f"{options.__module__}: a preset cannot fill in `{name}` with {value!r}")
        by_name[name]["choices"] = choices
    return fields


def _control(field: Schema, definitions: Schema) -> Schema:
    if field.get("type") == "boolean" and "x-choices" not in field:
        return {"kind": "switch"}
    if field.get("type") == "integer" and {"minimum", "maximum"} <= field.keys():
        return {"kind": "number", "min": field["minimum"], "max": field["maximum"]}
    values = _values(field, definitions)
    worded = {choice["value"]: choice for choice in field.get("x-choices", ())}
    if unknown := [value for value in worded if value not in values]:
        raise ValueError(f"has a label for {unknown[0]!r}, which is not one of its values")
    choices = [
        {"value": value} | _given(worded.get(value, {"label": _label(value)}))
        for value in dict.fromkeys([*worded, *values])
    ]
    return {"kind": "choice", "choices": choices}


def _values(schema: Schema, definitions: Schema) -> list[Any]:
    match schema:
        case {"$ref": reference}:
            return _values(definitions[reference.rpartition("/")[2]], definitions)
        case {"anyOf": members}:
            return [value for member in members for value in _values(member, definitions)]
        case {"enum": values}:
            return list(values)
        case {"const": value}:
            return [value]
        case {"type": "boolean"}:
            return list(SWITCH_LABELS)
        case {"type": "null"}:
            return [None]
    raise ValueError("fits no control: make it a bool, a Literal, or an int with `ge` and `le`")


def _label(value: object) -> str:
    return SWITCH_LABELS[value] if isinstance(value, bool) else str(value).replace("_", " ").capitalize()


def _given(fields: Schema) -> Schema:
    return {name: value for name, value in fields.items() if value is not None}
