"""JSON Schemas as Markdown, for the pages that people read."""

import json

from .markdown import table
from .schemas import Schema, Schemas

BOUNDS = {"minimum": "from", "exclusiveMinimum": "over", "maximum": "up to", "exclusiveMaximum": "under"}
SIZES = {"maxLength": "characters", "maxItems": "items", "maxProperties": "entries"}


class Fields:
    """Writes one page's models. A model that another refers to is written once, by `parts`."""

    def __init__(self, schemas: Schemas) -> None:
        self._schemas = schemas
        self._parts: list[str] = []

    def of(self, reference: Schema, heading: str = "Field", omit: tuple[str, ...] = ("type",)) -> list[str]:
        """The model's table, or nothing if it has no fields."""
        model = self._schemas.resolve(reference)
        rows = [
            (f"`{name}`", self._type(field) + _default(field), field.get("description", ""))
            for name, field in model.get("properties", {}).items()
            if name not in omit
        ]
        return [table([heading, "Type", "Means"], rows)] if rows else []

    def about(self, reference: Schema) -> list[str]:
        text = self._schemas.resolve(reference).get("description")
        return [text] if text else []

    def parts(self) -> list[str]:
        written = {}
        for name in self._parts:  # The list grows as parts name other parts.
            reference = {"$ref": name}
            written[name] = [f"### {name}", *self.about(reference), *self.of(reference, omit=())]
        return ["## Parts", *(block for name in sorted(written) for block in written[name])]

    def _type(self, schema: Schema) -> str:
        if "$ref" in schema:
            name = schema["$ref"].rpartition("/")[2]
            if name not in self._parts:
                self._parts.append(name)
            return f"[{name}](#{name.lower()})"
        if choices := schema.get("anyOf") or schema.get("oneOf"):
            return " or ".join(map(self._type, choices))
        if "enum" in schema or "const" in schema:
            return ", ".join(map(_code, schema.get("enum") or [schema["const"]]))
        if "prefixItems" in schema:
            return f"({', '.join(map(self._type, schema['prefixItems']))})"
        words = [schema.get("format") or schema.get("type", "any")]
        words += [f"{word} {schema[key]:,.15g}" for key, word in BOUNDS.items() if key in schema]
        sizes = [f" (up to {schema[key]:,} {unit})" for key, unit in SIZES.items() if key in schema]
        if isinstance(inner := schema.get("items") or schema.get("additionalProperties"), dict):
            words = ["list of" if "items" in schema else "map of", self._type(inner)]
        return " ".join(words) + "".join(sizes)


def _code(value: object) -> str:
    return f"`{value if isinstance(value, str) and value else json.dumps(value)}`"


def _default(field: Schema) -> str:
    return f"; default {_code(field['default'])}" if "default" in field else ""
