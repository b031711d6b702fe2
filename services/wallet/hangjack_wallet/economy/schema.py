"""The shape of the economy file."""

from typing import Annotated, Self

from pydantic import AfterValidator, Field, model_validator

from hangjack_events.edited_files.entries import Section
from hangjack_events.fields import DisplayName
from hangjack_events.prize_shares import check_prize_shares
from hangjack_events.requests.ads import VAST_AD
from hangjack_events.requests.shop import ItemKind, Look
from hangjack_events.requests.stakes import EntryId
from hangjack_games.registry import GAMES
from hangjack_wallet.economy.packs_and_ads import AdEntry, AdWindows, PackEntry

MAX_AMOUNT = 1_000_000
MAX_ENTRIES = 300
TOURNAMENT_SIZES = (2, 4, 8, 16, 32, 64)

Amount = Annotated[int, Field(ge=0, le=MAX_AMOUNT)]
Price = Annotated[int, Field(ge=1, le=MAX_AMOUNT)]


def _two_sided(game: str) -> str:
    fit = [id_ for id_, g in GAMES.items() if any(len(set(g.sides(seats))) == 2 for seats in g.seat_counts)]
    if game not in fit:
        raise ValueError(f"should be one of {', '.join(fit)}")
    return game


def _bracket_size(size: int) -> int:
    if size not in TOURNAMENT_SIZES:
        raise ValueError(f"should be one of {', '.join(map(str, TOURNAMENT_SIZES))}")
    return size


def _not_the_tag(ad_id: str) -> str:
    if ad_id == VAST_AD:
        raise ValueError("that id counts the VAST tag's ads; choose another")
    return ad_id


class Rewards(Section):
    welcome: Amount
    daily_bonus: Amount
    victory: Amount
    small_victory: Amount
    small_victories_a_day: Amount
    computer_stakes_a_day: Amount
    newcomers_a_day: Amount
    objective: Amount
    award: Amount
    level: Amount
    comeback: Amount
    comeback_below: Amount


class LoungeEntry(Section):
    name: DisplayName
    stake: Price


class TournamentKindEntry(Section):
    name: DisplayName
    game: Annotated[str, AfterValidator(_two_sided)]
    size: Annotated[int, AfterValidator(_bracket_size)]
    fee: Amount
    prizes: list[Annotated[int, Field(ge=0, le=100)]] = Field(min_length=1)
    wait_seconds: int = Field(default=60, ge=1, le=7 * 24 * 3600)

    @model_validator(mode="after")
    def _prizes_fit(self) -> Self:
        check_prize_shares(self.prizes, self.size, self.fee)
        return self


class ItemEntry(Section):
    name: DisplayName
    kind: ItemKind
    price: Price
    art: str = ""
    for_sale: bool = True

    @property
    def consumable(self) -> bool:
        return self.kind in ("drink", "cigar")


class Economy(Section):
    rewards: Rewards
    lounge: dict[EntryId, LoungeEntry] = Field(max_length=MAX_ENTRIES)
    tournament: dict[EntryId, TournamentKindEntry] = Field(max_length=MAX_ENTRIES)
    item: dict[EntryId, ItemEntry] = Field(max_length=MAX_ENTRIES)
    pack: dict[EntryId, PackEntry] = Field(max_length=MAX_ENTRIES)
    ads: AdWindows
    ad: dict[Annotated[EntryId, AfterValidator(_not_the_tag)], AdEntry] = Field(max_length=MAX_ENTRIES)

    def look_of(self, item_id: str) -> Look:
        item = self.item[item_id]
        return Look(name=item.name, kind=item.kind, art=item.art or item_id)
