"""What a change to a JSON Schema would break. Additions pass; removals and narrowing do not.

A schema is `accepted` if others write the data, or wrote it long ago. Otherwise it is a promise to readers.
"""

from math import inf

CEILINGS = ("maximum", "exclusiveMaximum", "maxLength", "maxItems", "maxProperties")
FLOORS = ("minimum", "exclusiveMinimum", "minLength", "minItems", "minProperties")
CONDITIONS = ("pattern", "format", "multipleOf", "uniqueItems")
#: These types accept every value of another.
WIDER = {"integer": ("number",), "int": ("float",)}


def breaks(old, new):
    """A surface has `parts` by name, each with what it `accepts` and `gives`, and their `definitions`."""
    usual = Comparison(old["definitions"], new["definitions"], WIDER)
    # A command gets every argument as text, so one that takes any string still takes every path.
    of_commands = Comparison(old["definitions"], new["definitions"], WIDER | {"Path": ("str",)})
    found = []
    for name, part in old["parts"].items():
        comparison = of_commands if name.startswith("command ") else usual
        if name not in new["parts"]:
            found.append(f"{name} is gone")
            continue
        for side, schema in part.items():
            if side in new["parts"][name]:
                found += [
                    name + why for why in comparison.of(schema, new["parts"][name][side], side == "accepts")
                ]
            else:
                found.append(f"{name} no longer {side} anything")
    return found


class Comparison:
    def __init__(self, old_definitions, new_definitions, wider):
        self._wider = wider
        self._old, self._new, self._seen = old_definitions, new_definitions, {}

    def of(self, old, new, accepted):
        key = (id(old), id(new), accepted)
        if key not in self._seen:
            self._seen[key] = []  # A schema may contain itself.
            self._seen[key] = self._of_choices(_choices(old, self._old), _choices(new, self._new), accepted)
        return self._seen[key]

    def _of_choices(self, olds, news, accepted):
        old_types, new_types = ({choice.get("type") for choice in choices} for choices in (olds, news))
        if None in (new_types if accepted else old_types):
            return []
        found = []
        if not accepted:
            readable = old_types | ({"integer"} if "number" in old_types else set())
            found += [f" may now be {kind or 'anything'}" for kind in new_types - readable]
        for old in olds:
            kind = old.get("type")
            heirs = [new for new in news if new.get("type") == kind and _tag(new) == _tag(old)]
            if accepted:
                heirs += [new for new in news if new.get("type") in self._wider.get(kind, ())]
            if heirs:
                found += min((list(self._of_one(old, new, accepted)) for new in heirs), key=len)
            elif accepted or kind not in ("null", "number"):
                found.append(f" can no longer be {_tag(old) or kind or 'anything'}")
        return found

    def _of_one(self, old, new, accepted):
        if (values := _values(new)) is not None:
            if (had := _values(old)) is not None:
                yield from (f" can no longer be {value!r}" for value in had if value not in values)
            elif accepted:
                yield " now takes only listed values"
        if "place" in old and new.get("place") != old["place"]:
            yield " has moved"
        if accepted:
            yield from _narrowings(old, new)
        elif "format" in old and new.get("format") != old["format"]:
            yield " has another format"
        yield from self._of_fields(old, new, accepted)
        for key in ("items", "additionalProperties", "propertyNames"):
            if isinstance(old.get(key), dict) or isinstance(new.get(key), dict):
                inner = (side[key] if isinstance(side.get(key), dict) else ANYTHING for side in (old, new))
                yield from (f"[]{why}" for why in self.of(*inner, accepted))
        for key in ("prefixItems", "patternProperties"):
            olds, news = (
                dict(enumerate(v)) if isinstance(v, list) else v for v in (old.get(key, {}), new.get(key, {}))
            )
            for place, inner in olds.items():
                yield from (f"[{place}]{why}" for why in self.of(inner, news.get(place, NOTHING), accepted))

    def _of_fields(self, old, new, accepted):
        fields, was_required, required = (
            new.get("properties", {}),
            old.get("required", []),
            new.get("required", []),
        )
        for name, field in old.get("properties", {}).items():
            if name not in fields:
                yield f".{name} is gone"
                continue
            yield from (f".{name}{why}" for why in self.of(field, fields[name], accepted))
            if accepted and "default" in field and fields[name].get("default") != field["default"]:
                yield f".{name} has another default"
            if not accepted and name in was_required and name not in required:
                yield f".{name} may now be absent"
        if accepted:
            yield from (f".{name} is now required" for name in required if name not in was_required)


ANYTHING, NOTHING = {}, {"anyOf": []}


def _choices(schema, definitions):
    if "$ref" in schema:
        return _choices(definitions[schema["$ref"]], definitions)
    for key in ("anyOf", "oneOf"):
        if key in schema:
            return [choice for inner in schema[key] for choice in _choices(inner, definitions)]
    return [schema]


def _tag(schema):
    return schema.get("properties", {}).get("type", {}).get("const")


def _values(schema):
    return [schema["const"]] if "const" in schema else schema.get("enum")


def _narrowings(old, new):
    yield from (f" has a lower {key}" for key in CEILINGS if new.get(key, inf) < old.get(key, inf))
    yield from (f" has a higher {key}" for key in FLOORS if new.get(key, -inf) > old.get(key, -inf))
    yield from (f" has another {key}" for key in CONDITIONS if new.get(key) not in (None, old.get(key)))
    if new.get("additionalProperties") is False and old.get("additionalProperties") is not False:
        yield " now refuses unknown fields"
