"""What an economy file allows, but its author is unlikely to have meant."""

from collections.abc import Collection, Iterator, Sequence
from fnmatch import fnmatchcase
from urllib.parse import unquote

from yarl import URL

from hangjack_events.requests.ads import AD_FILES_PATH
from hangjack_wallet.economy.schema import Economy
from hangjack_wallet.payments.providers.contract import Provider


def unsellable_packs(economy: Economy, providers: Sequence[Provider]) -> Iterator[str]:
    for pack_id, pack in economy.pack.items():
        if providers and not any(provider.can_charge(pack.money) for provider in providers):
            titles = " and ".join(provider.title for provider in providers)
            yield f"pack.{pack_id}: is not on sale, since {titles} cannot charge {pack.money}"


def unreachable_ads(economy: Economy, files: Collection[str], origins: Sequence[str]) -> Iterator[str]:
    addresses = {"ads.vast_tag": economy.ads.vast_tag or None}
    for ad_id, ad in economy.ad.items():
        addresses |= {f"ad.{ad_id}.image": ad.image, f"ad.{ad_id}.video": ad.video}
    for place, address in addresses.items():
        if address is None:
            continue
        if address.startswith(AD_FILES_PATH):
            if (name := unquote(address.removeprefix(AD_FILES_PATH))) not in files:
                yield f"{place}: HANGJACK_AD_DIR has no file {name!r}; capitals count"
        else:
            origin = str(URL(address).origin())
            if not any(fnmatchcase(origin, allowed.removesuffix(":443")) for allowed in origins):
                yield f"{place}: browsers will not fetch it until HANGJACK_AD_HOSTS lists {origin}"
