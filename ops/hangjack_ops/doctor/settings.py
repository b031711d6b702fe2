"""The variables, and the files that they name, read as the services would read them."""

import asyncio
import os
import re
from collections.abc import Callable, Iterator
from contextlib import suppress
from difflib import get_close_matches
from importlib import import_module
from typing import Any, TypeVar

from pydantic import ValidationError
from pydantic_settings import BaseSettings, SettingsError

from hangjack_events.edited_files import FileError
from hangjack_gateway.ad_files import AdFileSettings, ad_files_route, find_ad_files
from hangjack_gateway.legal import read_pages
from hangjack_gateway.settings import GatewaySettings
from hangjack_match.rooms.rules_cache import RulesCache
from hangjack_ops.doctor.economy import unreachable_ads, unsellable_packs
from hangjack_ops.doctor.finding import Finding
from hangjack_ops.doctor.folders import describe_strays, empty_files, stray_files
from hangjack_ops.variables import PREFIX, known_variables, settings_classes, variable_name
from hangjack_players.facebook.app import FacebookApp
from hangjack_players.settings import PlayersSettings
from hangjack_runtime.service import BadSetting
from hangjack_runtime.setting_problems import problems_of
from hangjack_runtime.settings import ContentSettings, WordListSettings
from hangjack_runtime.word_list import WordList
from hangjack_wallet.cash.provider import Provider
from hangjack_wallet.cash.till import configured_providers
from hangjack_wallet.economy_file import configured_economy, load_economy
from hangjack_wallet.settings import EconomySettings, WalletSettings

S = TypeVar("S", bound=BaseSettings)

# Kubernetes sets these for each Service whose name begins with hangjack.
_SERVICE_LINK = re.compile(r"_SERVICE_(HOST|PORT)|_PORT_\d+_(TCP|UDP)")
# `up` gives the services these two when the operator does not.
_PRIVATE_SERVERS = {"database_url": "postgresql://private", "nats_url": "nats://private"}


def check_settings() -> Iterator[Finding]:
    problems = dict.fromkeys([*_wrong_values(), *_wrong_files()])
    yield from (Finding("problem", "settings", problem) for problem in problems)
    yield from (Finding("warning", "settings", doubt) for doubt in doubts())
    if os.environ.get("HANGJACK_RATE_LIMITS") == "off":
        yield Finding("warning", "settings", "HANGJACK_RATE_LIMITS is off, which is only for load tests.")
    if not problems:
        count = len(known_variables() & {name.upper() for name in os.environ})
        yield Finding("ok", "settings", f"{count} set, and all valid.")


def doubts() -> Iterator[str]:
    """What has no effect, though the operator meant it to. None of it stops the start."""
    known = known_variables()
    for name in sorted(name for name in os.environ if name.upper().startswith(PREFIX)):
        if name.upper() not in known and not _SERVICE_LINK.search(name):
            yield f"{name} is not a setting, and is ignored.{_hint(name, known)}"
    yield from describe_strays(stray_files())
    yield from (f"{path}: is empty, so it has no effect." for path in empty_files())
    # These stop the start, and are named then.
    with suppress(ValidationError, BadSetting, FileError, OSError):
        if path := EconomySettings().economy_file:
            economy, ad_dir = load_economy(path), AdFileSettings().ad_dir
            files = find_ad_files(ad_dir) if ad_dir else {}
            origins = load_as_up_would(GatewaySettings).ad_origins
            ads = unreachable_ads(economy, files, origins)
            providers = asyncio.run(_providers())
            for doubt in (*ads, *unsellable_packs(economy, providers)):
                yield f"{path}: {doubt}."


def _hint(name: str, known: set[str]) -> str:
    endings = [variable.removeprefix(PREFIX) for variable in known]
    close = get_close_matches(name.upper().removeprefix(PREFIX), endings, n=1)
    return f" Did you mean {PREFIX}{close[0]}?" if close else ""


def load_as_up_would(settings: type[S]) -> S:
    stand_ins: dict[str, Any] = {
        field: url
        for field, url in _PRIVATE_SERVERS.items()
        if field in settings.model_fields and not os.environ.get(variable_name(field))
    }
    return settings(**stand_ins)


async def _providers() -> list[Provider]:
    """Closed, as none is called. Making their HTTP clients takes a running loop."""
    providers = configured_providers(load_as_up_would(WalletSettings))
    for provider in providers:
        await provider.close()
    return providers


def _wrong_values() -> Iterator[str]:
    for settings in settings_classes():
        try:
            load_as_up_would(settings)
        except ValidationError as error:
            yield from problems_of(error)
        except (SettingsError, BadSetting) as error:
            yield str(error)
        except OSError:
            pass  # Named among the wrong files.


def _wrong_files() -> Iterator[str]:
    loaders: tuple[Callable[[], object], ...] = (
        lambda: RulesCache(load_as_up_would(ContentSettings).content_dir),
        lambda: configured_economy(load_as_up_would(EconomySettings)),
        lambda: import_module("hangjack_players.progress.goals"),
        lambda: WordList.configured(load_as_up_would(WordListSettings)),
        lambda: asyncio.run(_providers()),
        lambda: read_pages(load_as_up_would(GatewaySettings).legal_dir),
        ad_files_route,
        lambda: FacebookApp.configured(load_as_up_would(PlayersSettings)),
    )
    for load in loaders:
        try:
            load()
        except BadSetting as error:
            yield str(error)
        except FileError as error:
            yield from error.problems
        except (ValidationError, SettingsError):
            pass  # Named among the wrong values.
