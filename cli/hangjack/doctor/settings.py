"""The variables, and the files that they name, read as the services would read them."""

import os
import re
from collections.abc import Callable, Iterator
from difflib import get_close_matches
from typing import Any, TypeVar

from pydantic import ValidationError
from pydantic_settings import BaseSettings, SettingsError

from hangjack.doctor.finding import Finding
from hangjack.variables import PREFIX, known_variables, settings_classes, variable_name
from hangjack_gateway.ad_files import ad_files_route
from hangjack_gateway.legal import read_pages
from hangjack_gateway.settings import GatewaySettings
from hangjack_match.rulebooks import Rulebooks
from hangjack_players.facebook.app import FacebookApp
from hangjack_players.settings import PlayersSettings
from hangjack_runtime.service import BadSetting
from hangjack_runtime.setting_problems import problems_of
from hangjack_runtime.settings import ContentSettings, WordListSettings
from hangjack_runtime.word_list import WordList
from hangjack_wallet.cash.till import configured_providers
from hangjack_wallet.economy_file import EconomyError, load_economy
from hangjack_wallet.settings import EconomySettings, WalletSettings

S = TypeVar("S", bound=BaseSettings)

# Kubernetes sets these for each Service whose name begins with hangjack.
_SERVICE_LINK = re.compile(r"_SERVICE_(HOST|PORT)|_PORT_\d+_(TCP|UDP)")
# `up` gives the services these two when the operator does not.
_PRIVATE_SERVERS = {"database_url": "postgresql://private", "nats_url": "nats://private"}


def check_settings() -> Iterator[Finding]:
    problems = dict.fromkeys([*_wrong_values(), *_wrong_files()])
    yield from (Finding("problem", "settings", problem) for problem in problems)
    known = known_variables()
    named = sorted(name for name in os.environ if name.upper().startswith(PREFIX))
    for name in named:
        if name.upper() not in known and not _SERVICE_LINK.search(name):
            yield Finding(
                "warning", "settings", f"{name} is not a setting, and is ignored.{_hint(name, known)}"
            )
    if os.environ.get("HANGJACK_RATE_LIMITS") == "off":
        yield Finding("warning", "settings", "HANGJACK_RATE_LIMITS is off, which is only for load tests.")
    if not problems:
        yield Finding("ok", "settings", f"{sum(name.upper() in known for name in named)} set, and all valid.")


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
        lambda: Rulebooks(load_as_up_would(ContentSettings).content_dir),
        lambda: load_economy(load_as_up_would(EconomySettings).economy_file),
        lambda: WordList.configured(load_as_up_would(WordListSettings)),
        lambda: configured_providers(load_as_up_would(WalletSettings)),
        lambda: read_pages(load_as_up_would(GatewaySettings).legal_dir),
        ad_files_route,
        lambda: FacebookApp.configured(load_as_up_would(PlayersSettings)),
    )
    for load in loaders:
        try:
            load()
        except BadSetting as error:
            yield str(error)
        except EconomyError as error:
            yield f"HANGJACK_ECONOMY_FILE is wrong: {error}"
        except (ValidationError, SettingsError):
            pass  # Named among the wrong values.
