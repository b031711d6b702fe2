"""Reading what an operator saved in a text editor. A failure is a `ValueError` that says what to mend."""

import codecs
import re
import tomllib
from typing import Any

MAX_QUOTED_CHARS = 120


def decode_text(data: bytes) -> str:
    # Windows PowerShell's `>` writes UTF-16.
    is_utf16 = data.startswith((codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE))
    try:
        return re.sub(r"\r\n?", "\n", data.decode("utf-16" if is_utf16 else "utf-8-sig"))
    except UnicodeDecodeError as error:
        line = error.object.count(b"\n", 0, error.start) + 1
        raise ValueError(f"line {line} is not UTF-8; save the file as UTF-8") from None


def parse_toml(data: bytes) -> dict[str, Any]:
    text = decode_text(data)
    try:
        return tomllib.loads(text)
    except (ValueError, RecursionError) as error:
        # Quoting the line shows up what an editor hides, such as a no-break space.
        place = re.search(r"at line (\d+)", str(error))
        line = text.split("\n")[int(place[1]) - 1] if place else ""
        quoted = f": {line[:MAX_QUOTED_CHARS]!a}" if line else ""
        raise ValueError(f"not valid TOML: {error}{quoted}") from None
