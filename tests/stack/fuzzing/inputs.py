"""Plausible requests, made from a contract's schema, and mangled copies of them."""

import json
import re
from copy import deepcopy

MISSING = object()
AWKWARD = [
    *(MISSING, None, True, -1, 0, 7, 2**15, 2**31, 2**63 - 1, 2**63, -(2**63) - 1, 10**40, 0.5, 1e308),
    *("", " ", "\0", "abc\0def", "\ud800", "x" * 64, "x" * 3000, "9" * 30, "-1", "²", "e\u0301🂫\u202e"),
    *("'; --", '"\\', "%s {0} $1", "hj.*.>", "a\r\nb\tc", "../..", "chat:x", "chat:\0", "{}"),
    *("0001-01-01T00:00:00+23:59", "9999-12-31T23:59:59-23:59"),
    *([], [None], ["\0"], [[1]], ["a"] * 1000, {}, {"\0": "\0"}, {"type": "\0"}),
]
TEXTS = ["plain", "Plain words 12", "a" * 64, "ABCD", "1", "2031-01-01T00:00:00Z"]


def plausible(schema, known, chance, definitions=None, name=""):
    """A value that mostly fits the schema. `known` has real values, such as rooms' ids, by field name."""
    definitions = definitions or schema.get("$defs", {})

    def part(inner, inner_name=name):
        return plausible(inner, known, chance, definitions, inner_name)

    if "$ref" in schema:
        return part(definitions[schema["$ref"].rpartition("/")[2]])
    if choices := schema.get("anyOf") or schema.get("oneOf"):
        return part(chance.choice([choice for choice in choices if choice.get("type") != "null"]))
    if "const" in schema or "enum" in schema:
        return chance.choice(schema.get("enum") or [schema["const"]])
    kind = schema.get("type")
    if kind == "array":
        return [part(item, name.removesuffix("s")) for item in schema.get("prefixItems") or [schema["items"]]]
    if kind == "object":
        return {
            field: part(inner, field)
            for field, inner in schema.get("properties", {}).items()
            if field in schema.get("required", ()) or chance.random() < 0.6
        }
    if fitting := [v for v in known.get(name, ()) if isinstance(v, str) == (kind == "string")]:
        return chance.choice(fitting)
    if kind in ("integer", "number"):
        least = int(schema.get("minimum", 1))
        return chance.choice([least, least + 1, int(schema.get("maximum", 2))])
    if kind == "boolean":
        return chance.random() < 0.5
    if schema.get("format") == "date-time":
        return TEXTS[-1]
    fitting = [text for text in TEXTS if re.search(schema.get("pattern", ""), text)]
    return chance.choice([text for text in fitting if len(text) <= schema.get("maxLength", 64)] or TEXTS)


def mangled(bases, names, chance):
    """Each awkward value in each place, one at a time, in a random order. A base may lack some `names`."""
    cases = [
        (base, path, value)
        for base in {repr(base): base for base in bases}.values()
        for path in dict.fromkeys([*_paths(base), *((name,) for name in names), ("unknown",)])
        for value in AWKWARD
    ]
    chance.shuffle(cases)
    for base, path, value in cases:
        copy = holder = deepcopy(base)
        for step in path[:-1]:
            holder = holder[step]
        if value is not MISSING:
            holder[path[-1]] = value
        elif isinstance(holder, list) or path[-1] in holder:
            del holder[path[-1]]
        yield copy


def _paths(value):
    parts = value.items() if isinstance(value, dict) else enumerate(value) if isinstance(value, list) else ()
    for step, part in parts:
        yield (step,)
        yield from ((step, *rest) for rest in _paths(part))


def garbled(fields, chance):
    """Text that is no longer a JSON object, or barely one."""
    text = json.dumps(fields)
    cut = chance.randrange(len(text))
    yield from (text[:cut], text[:cut] + "\0" + text[cut:], text + text, f"[{text}]", "[" * 500)
    yield text[:-1] + ', "id": NaN}'
