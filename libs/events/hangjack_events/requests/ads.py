"""Requests that list ads, and count their views and clicks."""

from typing import ClassVar, Literal

from pydantic import Field

from hangjack_events.model import Model
from hangjack_events.request import Answer
from hangjack_events.requests.stakes import EntryId
from hangjack_events.requests.wallet import WalletRequest

#: The VAST tag's ads are counted under this id.
VAST_AD = "vast"
#: The gateway serves the operator's files of these types here. SVG is left out because it can run scripts.
AD_FILES_PATH = "/media/"
AD_FILE_TYPES = {
    ".png": "image/png",
    ".jpg": "image/jpeg",
    ".jpeg": "image/jpeg",
    ".gif": "image/gif",
    ".webp": "image/webp",
    ".avif": "image/avif",
    ".mp4": "video/mp4",
    ".webm": "video/webm",
}

Placement = Literal["between_deals", "between_matches"]


class Ad(Model):
    """It has exactly one of `art`, `image` and `video`."""

    id: str
    title: str
    text: str
    link: str | None
    art: str | None = Field(description="A picture that the browser draws: a game's id, or `tournament`.")
    image: str | None
    video: str | None


class Ads(Answer):
    between_deals_seconds: int = Field(description="0 if that window is off.")
    between_matches_seconds: int = Field(description="0 if that window is off.")
    vast_tag: str | None = Field(description="Tried before the server's own ads.")
    ads: list[Ad]


class ListAds(WalletRequest[Ads]):
    """The ad windows and what they show."""

    type: Literal["ad.list"] = "ad.list"


class CountAd(WalletRequest[Answer]):
    """Say that an ad was shown or clicked. It earns the player nothing."""

    type: Literal["ad.count"] = "ad.count"
    ad: EntryId = Field(description="An ad's id, or `vast`.")
    placement: Placement
    event: Literal["impression", "click"]
    cost: ClassVar[int] = 20
