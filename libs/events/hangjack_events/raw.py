"""Providers' callbacks, redirects and downloads use these, because they are not JSON in and JSON out."""

from typing import ClassVar

from pydantic import Field

from hangjack_events.model import Model
from hangjack_events.request import Answer, Endpoint


class Cookie(Model):
    """The gateway always sets it as HttpOnly and SameSite=Lax. An age of 0 removes it."""

    name: str
    value: str
    max_age_s: int


class RawAnswer(Answer):
    status: int = 200
    headers: dict[str, str] = Field(default_factory=dict)
    content_type: str = "application/json"
    body: str = ""
    cookies: list[Cookie] = Field(default_factory=list)
    token: str | None = Field(default=None, description="Becomes the browser's session cookie.")


class RawEndpoint(Endpoint[RawAnswer]):
    """The service gets the body exactly as it came, and only the headers and cookies named here."""

    wanted_headers: ClassVar[tuple[str, ...]] = ()
    wanted_cookies: ClassVar[tuple[str, ...]] = ()

    query: dict[str, str] = Field(default_factory=dict)
    headers: dict[str, str] = Field(default_factory=dict)
    cookies: dict[str, str] = Field(default_factory=dict)
    body: str = ""
