"""The parts of the economy file by which an operator earns: coin packs and ads."""

import re
from datetime import date
from decimal import Decimal
from functools import cache
from typing import Annotated, Literal, Self
from urllib.parse import quote

from babel.core import get_global
from babel.numbers import get_territory_currencies
from pydantic import AfterValidator, BeforeValidator, Field, ValidationInfo, model_validator
from yarl import URL

from hangjack_events.edited_files.ambiguous_numbers import AmbiguousNumber, refuse_if_ambiguous
from hangjack_events.edited_files.entries import Section
from hangjack_events.fields import DisplayName
from hangjack_events.requests.ads import AD_FILE_TYPES, AD_FILES_PATH
from hangjack_games.registry import GAMES
from hangjack_wallet.economy.money import Money, decimals_of

MAX_PACK_COINS = 1_000_000
MAX_ADDRESS_CHARS = 2000
# A provider goes on taking a currency for some time after its country has replaced it.
CURRENCIES_SINCE = date(2024, 1, 1)


def _price(value: object, info: ValidationInfo) -> Decimal:
    text = value.text if isinstance(value, AmbiguousNumber) else str(value)
    # 1.250 is the ordinary way to write a price in dinars.
    if decimals_of(info.data.get("currency", "")) != 3:
        refuse_if_ambiguous(text)
    if not re.fullmatch(r"[0-9]{1,7}(\.[0-9]{1,3})?", text) or not Decimal(text):
        raise ValueError("should be an amount above zero, such as 4.99, with no sign or comma")
    return Decimal(text)


@cache
def _currencies() -> set[str]:
    countries = get_global("territory_currencies")
    return {
        code
        for country in countries
        for code in get_territory_currencies(country, CURRENCIES_SINCE, date.max)
    }


def _currency(code: str) -> str:
    if code.upper() not in _currencies():
        raise ValueError("should be a three-letter code of ISO 4217, such as USD or EUR")
    return code.upper()


class PackEntry(Section):
    name: DisplayName
    coins: int = Field(ge=1, le=MAX_PACK_COINS)
    # The currency comes first, because the price's validator needs it.
    currency: Annotated[str, AfterValidator(_currency)]
    price: Annotated[Decimal, BeforeValidator(_price)]

    @model_validator(mode="after")
    def _price_fits(self) -> Self:
        if Decimal(self.money.figure) != self.price:
            raise ValueError(f"a price in {self.currency} has {decimals_of(self.currency)} decimals")
        return self

    @property
    def money(self) -> Money:
        return Money(self.price, self.currency)


def _is_web_address(text: str) -> bool:
    try:
        address = URL(text)
    except ValueError:
        return False
    is_secure = address.scheme == "https" or (
        address.scheme == "http" and address.raw_host in ("127.0.0.1", "localhost")
    )
    return is_secure and bool(address.raw_host) and not re.search(r"\s", text)


def _tag(text: str) -> str:
    if text and not _is_web_address(text):
        raise ValueError("should be an https:// address, or empty")
    return text


def _link(text: str) -> str:
    if not (_is_web_address(text) or re.fullmatch(r"/(?![/\\])\S*", text)):
        raise ValueError("should be an https:// address, or a page of this site such as /tournaments")
    return text


def _media(kind: str) -> AfterValidator:
    endings = tuple(ending for ending, type_ in AD_FILE_TYPES.items() if type_.startswith(kind))

    def address_of(text: str) -> str:
        if _is_web_address(text):
            return text
        if re.search(r"^\.|[/\\]", text) or not text.lower().endswith(endings):
            kinds = ", ".join(endings)
            raise ValueError(
                f"should be an https:// address, or the name of a file in HANGJACK_AD_DIR ({kinds})"
            )
        return AD_FILES_PATH + quote(text)

    return AfterValidator(address_of)


Address = Annotated[str, Field(max_length=MAX_ADDRESS_CHARS)]


def _art(name: str) -> str:
    if name not in (pictures := [*GAMES, "tournament"]):
        raise ValueError(f"should be one of {', '.join(pictures)}")
    return name


class AdWindows(Section):
    between_deals: Literal["short", "long", "off"]
    between_matches: Literal["long", "off"]
    short_seconds: int = Field(ge=5, le=10)
    long_seconds: int = Field(ge=15, le=20)
    vast_tag: Annotated[Address, AfterValidator(_tag)]


class AdEntry(Section):
    title: DisplayName
    text: str = Field(default="", max_length=80)
    link: Annotated[Address, AfterValidator(_link)] | None = None
    art: Annotated[str, AfterValidator(_art)] | None = None
    image: Annotated[Address, _media("image")] | None = None
    video: Annotated[Address, _media("video")] | None = None

    @model_validator(mode="after")
    def _has_one_picture(self) -> Self:
        if [self.art, self.image, self.video].count(None) != 2:
            raise ValueError("should have exactly one of image, video and art")
        return self
