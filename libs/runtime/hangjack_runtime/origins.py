"""The site's addresses in settings, in the form that a browser gives as a page's origin."""

from typing import Annotated

from pydantic import AfterValidator, BeforeValidator, HttpUrl
from yarl import URL

EXAMPLE = "https://cards.example.com"


def _origin(text: str) -> str:
    """An error never quotes the text itself, which may hold a password."""
    scheme, has_scheme, rest = text.lower().rpartition("://")
    if any(char.isspace() or char in ";,*\\" for char in text) or "://" in scheme or text == "null":
        raise ValueError(f"should give each address in full, such as {EXAMPLE}, with no space or wildcard")
    try:
        url = URL(f"{scheme or 'https'}://{rest}")
        origin = str(url.origin())
    except ValueError:
        raise ValueError(f"should be an address such as {EXAMPLE}") from None
    if not has_scheme or not scheme:
        raise ValueError(f"should begin with https:// or http://, as in {origin}")
    if scheme in ("ws", "wss"):
        raise ValueError(f"should be the page's address, not the socket's: {origin.replace('ws', 'http', 1)}")
    if url.path != "/" or url.query_string or url.fragment or "@" in rest:
        raise ValueError(
            f"should be just {origin}: Hangjack needs a host of its own, and cannot be under a path"
        )
    return origin


def _origins(text: str) -> str:
    return ",".join(_origin(item.strip()) for item in text.split(",") if item.strip())


PublicUrl = Annotated[HttpUrl, BeforeValidator(lambda url: _origin(str(url)))]
#: With commas between.
Origins = Annotated[str, AfterValidator(_origins)]
